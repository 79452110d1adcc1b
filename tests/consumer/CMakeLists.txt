foreach(way find_package FetchContent)
    add_test(NAME consumer_${way}
             COMMAND "${CMAKE_COMMAND}"
                     -D way=${way}
                     -D "source_dir=${PROJECT_SOURCE_DIR}"
                     -D "binary_dir=${PROJECT_BINARY_DIR}"
                     -D "scratch=${CMAKE_CURRENT_BINARY_DIR}/${way}"
                     -D "generator=${CMAKE_GENERATOR}"
                     -D "compiler=${CMAKE_CXX_COMPILER}"
                     -D "fmt_dir=${fmt_DIR}"
                     -P "${CMAKE_CURRENT_SOURCE_DIR}/build_example.cmake")
endforeach()

# It compiles the whole library again, so it should start first.
set_tests_properties(consumer_FetchContent PROPERTIES COST 1000)
