# One library for each folder, so that the linker holds the layers apart:
# widgets -> state -> io -> core, and widgets and cli -> export -> render -> core.
include_directories("${CMAKE_CURRENT_SOURCE_DIR}")

add_subdirectory(io)
foreach(folder render export state widgets)
    if(EXISTS "${CMAKE_CURRENT_SOURCE_DIR}/${folder}/CMakeLists.txt")
        add_subdirectory(${folder})
    endif()
endforeach()
add_subdirectory(cli)

add_executable(mazestack main.cpp)
target_compile_definitions(mazestack PRIVATE MAZESTACK_VERSION="${PROJECT_VERSION}")
target_link_libraries(mazestack PRIVATE mazestack_cli Qt6::Gui $<TARGET_NAME_IF_EXISTS:mazestack_widgets>)
