add_library(mazestack_test_solver STATIC ../../core/marking/student_solver.cpp)
target_link_libraries(mazestack_test_solver PUBLIC mazestack_test_answers)

mazestack_test(test_hunt LIBRARIES mazestack_test_solver)

# These run real programs from a POSIX shell.
if(UNIX)
    add_executable(student_program student_program.cpp)
    target_link_libraries(student_program PRIVATE mazestack_test_solver)
    # A folder of its own, which is all that the sandbox is shown.
    set_target_properties(student_program PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests/student")
    add_library(mazestack_test_student INTERFACE)
    add_dependencies(mazestack_test_student student_program)
    target_compile_definitions(mazestack_test_student INTERFACE STUDENT_DIR="$<TARGET_FILE_DIR:student_program>")

    mazestack_test(test_running LIBRARIES mazestack_test_shell mazestack_test_student mazestack_run)
    mazestack_test(test_watchers LIBRARIES mazestack_test_shell mazestack_test_student)
endif()

if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    find_package(Qt6 REQUIRED COMPONENTS Network)
    mazestack_test(test_sandbox LIBRARIES mazestack_test_shell mazestack_test_student mazestack_run Qt6::Network)
    target_compile_definitions(test_sandbox PRIVATE SKIPPED=77)
    set_tests_properties(test_sandbox PROPERTIES SKIP_RETURN_CODE 77)
endif()
