add_library(mazestack_render STATIC
    figure.cpp
    looks.cpp
    maze_painter.cpp
    narration.cpp
    paint_blocks.cpp
    paint_markers.cpp
    paint_rulers.cpp
    paint_squares.cpp
    paint_stack.cpp
    pyramid.cpp
    theme.cpp)
target_include_directories(mazestack_render PUBLIC ..)
target_link_libraries(mazestack_render PUBLIC mazestack::core Qt6::Gui)
