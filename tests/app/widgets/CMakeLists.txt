add_library(mazestack_test_window STATIC window.cpp)
target_link_libraries(mazestack_test_window PUBLIC mazestack_widgets mazestack_test_support)

foreach(name test_watching test_opening test_modes test_monkey)
    mazestack_test(${name} LIBRARIES mazestack_test_window)
endforeach()
