find_package(fmt REQUIRED)

add_library(mazestack_core STATIC
    model/direction.cpp
    model/maze.cpp
    model/maze_plan.cpp
    solve/path.cpp
    solve/search.cpp
    solve/search_choices.cpp
    solve/search_seek.cpp
    solve/sprinter.cpp
    solve/square_stack.cpp
    solve/text_drawing.cpp
    support/say.cpp
    support/zeroed_bytes.cpp)
add_library(mazestack::core ALIAS mazestack_core)
set_target_properties(mazestack_core PROPERTIES EXPORT_NAME core POSITION_INDEPENDENT_CODE ON)
target_compile_features(mazestack_core PUBLIC cxx_std_23)
target_include_directories(mazestack_core
    PUBLIC "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>"
    PRIVATE "${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(mazestack_core PRIVATE fmt::fmt)

add_subdirectory(check)
add_subdirectory(formats)
add_subdirectory(generate)
add_subdirectory(imaging)
