target_sources(mazestack_core PRIVATE
    axis.cpp
    block_tracing.cpp
    marks.cpp
    palette.cpp
    picture_reader.cpp
    picture_writer.cpp
    stencil.cpp
    wall_tracing.cpp)
