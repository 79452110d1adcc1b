add_library(mazestack_io STATIC
    file_name.cpp
    open_maze.cpp
    picture_codec.cpp
    read_file.cpp
    save_file.cpp)
target_include_directories(mazestack_io PUBLIC ..)
target_link_libraries(mazestack_io PUBLIC mazestack::core Qt6::Gui)
