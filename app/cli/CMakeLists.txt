find_package(CLI11 REQUIRED)

add_library(mazestack_cli STATIC
    check.cpp
    command.cpp
    console.cpp
    convert.cpp
    generate.cpp
    grade.cpp
    json.cpp
    maze_input.cpp
    maze_output.cpp
    pack.cpp
    parser.cpp
    render.cpp
    solve.cpp
    trace.cpp)
target_link_libraries(mazestack_cli PUBLIC mazestack_io
                      PRIVATE CLI11::CLI11 mazestack_export)
