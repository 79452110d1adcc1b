find_package(CLI11 REQUIRED)

add_library(mazestack_cli STATIC
    command.cpp
    console.cpp
    maze_input.cpp
    parser.cpp
    render.cpp)
target_link_libraries(mazestack_cli PUBLIC mazestack_io
                      PRIVATE CLI11::CLI11 $<TARGET_NAME_IF_EXISTS:mazestack_export>)
