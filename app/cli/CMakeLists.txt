find_package(CLI11 REQUIRED)

add_library(mazestack_cli STATIC
    command.cpp
    console.cpp
    convert.cpp
    generate.cpp
    json.cpp
    maze_input.cpp
    maze_output.cpp
    parser.cpp
    render.cpp
    solve.cpp
    trace.cpp)
target_link_libraries(mazestack_cli PUBLIC mazestack_io
                      PRIVATE CLI11::CLI11 $<TARGET_NAME_IF_EXISTS:mazestack_export>)
