mazestack_test(test_pictures SOURCES sketch.cpp LIBRARIES mazestack_io)
