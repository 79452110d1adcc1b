add_library(mazestack_test_window STATIC window.cpp)
target_link_libraries(mazestack_test_window PUBLIC mazestack_widgets mazestack_test_support)

foreach(name test_watching test_algorithms test_opening test_read_as test_saving test_recovery
             test_editing test_predicting test_checking test_monkey)
    mazestack_test(${name} LIBRARIES mazestack_test_window)
endforeach()
target_link_libraries(test_algorithms PRIVATE $<TARGET_NAME_IF_EXISTS:Qt6::Svg>)
if(MAZESTACK_SANITIZERS)
    target_compile_definitions(test_recovery PRIVATE SANITIZED)
endif()
if(UNIX)
    mazestack_test(test_programs LIBRARIES mazestack_test_window)
endif()
set_property(TEST test_monkey APPEND PROPERTY
             ENVIRONMENT "LSAN_OPTIONS=suppressions=${CMAKE_CURRENT_SOURCE_DIR}/known_leaks.txt")
