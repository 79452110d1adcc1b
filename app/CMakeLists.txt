# One library for each folder, so that the linker holds the layers apart:
# widgets -> state -> io -> core, and widgets and cli -> export and classes -> run and render -> core.
include_directories("${CMAKE_CURRENT_SOURCE_DIR}")

add_subdirectory(io)
add_subdirectory(render)
add_subdirectory(export)
add_subdirectory(run)
add_subdirectory(classes)
add_subdirectory(state)
add_subdirectory(widgets)
add_subdirectory(cli)

add_executable(mazestack main.cpp)
target_compile_definitions(mazestack PRIVATE MAZESTACK_VERSION="${PROJECT_VERSION}")
target_link_libraries(mazestack PRIVATE mazestack_cli mazestack_widgets)

foreach(target mazestack mazestack_cli mazestack_run mazestack_classes mazestack_widgets)
    target_compile_options(${target} PRIVATE ${optimise_little})
endforeach()

if(WIN32)
    include(../packaging/windows/program.cmake)
elseif(APPLE)
    include(../packaging/macos/program.cmake)
endif()
