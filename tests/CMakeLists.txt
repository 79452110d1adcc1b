find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(fmt REQUIRED)

# Tests are slow to compile and quick to run. What they test keeps its own optimisation.
add_compile_options(${optimise_little})
if(MINGW) # which is slower still
    add_compile_options(-O0 -Wa,-mbig-obj)
endif()

add_library(mazestack_test_support STATIC support/property.cpp support/random_maze.cpp)
target_include_directories(mazestack_test_support PUBLIC . "${PROJECT_SOURCE_DIR}/core")
target_compile_definitions(mazestack_test_support PUBLIC SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(mazestack_test_support PUBLIC mazestack::core fmt::fmt Qt6::Test)

set(test_environment QT_QPA_PLATFORM=offscreen)
if(WIN32) # where that platform finds no font by itself; app/main.cpp explains the other setting
    list(APPEND test_environment QT_QPA_FONTDIR=C:/Windows/Fonts QT_ENABLE_REGEXP_JIT=0)
endif()

# mazestack_test(NAME [SOURCES more.cpp...] [LIBRARIES target...]) builds and registers NAME.cpp.
function(mazestack_test name)
    cmake_parse_arguments(PARSE_ARGV 1 test "" "" "SOURCES;LIBRARIES")
    add_executable(${name} ${name}.cpp ${test_SOURCES})
    target_include_directories(${name} PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
    target_link_libraries(${name} PRIVATE mazestack_test_support ${test_LIBRARIES})
    qt_generate_moc(${name}.cpp ${name}.moc TARGET ${name})
    target_sources(${name} PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/${name}.moc")
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests/bin")
    add_test(NAME ${name} COMMAND ${name})
    set_tests_properties(${name} PROPERTIES TIMEOUT 900
        ENVIRONMENT "${test_environment};QTEST_FUNCTION_TIMEOUT=900000") # for a sanitizer on a slow machine
endfunction()

add_subdirectory(support)
add_subdirectory(core/check)
add_subdirectory(core/formats)
add_subdirectory(core/generate)
add_subdirectory(core/marking)
add_subdirectory(core/search)
add_subdirectory(core/text)
add_subdirectory(core/watch)

if(MAZESTACK_APP)
    add_subdirectory(app/cli)
    add_subdirectory(app/classes)
    add_subdirectory(app/export)
    add_subdirectory(app/io)
    add_subdirectory(app/render)
    add_subdirectory(app/run)
    add_subdirectory(app/state)
    add_subdirectory(app/widgets)
endif()

# Another project could not link a library that was built for a sanitizer or another system.
if(MAZESTACK_INSTALL AND NOT MAZESTACK_SANITIZERS AND NOT CMAKE_CROSSCOMPILING)
    add_subdirectory(consumer)
endif()
