mazestack_test(test_reading SOURCES cases.cpp)
mazestack_test(test_writing SOURCES cases.cpp)
mazestack_test(test_spelling SOURCES cases.cpp)
mazestack_test(test_guessing SOURCES cases.cpp)
