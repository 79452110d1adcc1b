add_library(mazestack_state STATIC
    comparison.cpp
    document.cpp
    edits.cpp
    job.cpp
    loader.cpp
    playback.cpp
    player.cpp
    prediction.cpp
    recovery.cpp
    survey.cpp
    tracked_search.cpp
    workspace.cpp)
set_target_properties(mazestack_state PROPERTIES AUTOMOC ON)
target_link_libraries(mazestack_state PUBLIC mazestack_io mazestack_render)
