mazestack_test(test_class_marking LIBRARIES mazestack_classes Qt6::Gui)

# This one runs the real program from a POSIX shell.
if(UNIX)
    mazestack_test(test_grade LIBRARIES mazestack_test_shell)
endif()
