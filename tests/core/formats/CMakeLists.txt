mazestack_test(reading_test SOURCES cases.cpp)
mazestack_test(saving_test SOURCES cases.cpp)
