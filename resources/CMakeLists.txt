# What is built into the program: the icons, the examples, and the manual's pages that Help shows.
file(GLOB icons CONFIGURE_DEPENDS icons/*.svg)
file(GLOB examples CONFIGURE_DEPENDS ../mazes/*.txt)
set(pages "${PROJECT_SOURCE_DIR}/docs/formats.md" "${PROJECT_SOURCE_DIR}/docs/pictures.md")

add_library(mazestack_resources STATIC)
qt_add_resources(mazestack_resources icons BASE "${CMAKE_CURRENT_SOURCE_DIR}" PREFIX / FILES ${icons})
qt_add_resources(mazestack_resources texts BASE "${PROJECT_SOURCE_DIR}" PREFIX / FILES ${examples} ${pages})
target_link_libraries(mazestack_resources PRIVATE Qt6::Core)
