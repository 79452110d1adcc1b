mazestack_library(mazestack_widgets)
set_target_properties(mazestack_widgets PROPERTIES AUTOMOC ON)
target_link_libraries(mazestack_widgets
    PUBLIC mazestack_export mazestack_classes mazestack_state Qt6::Widgets)

# Built in: the icons, the examples, and the pages of the manual that Help shows.
set(top "${PROJECT_SOURCE_DIR}")
file(GLOB icons CONFIGURE_DEPENDS "${top}/resources/icons/*.svg")
list(TRANSFORM icons REPLACE "svg$" "png") # which scripts/make-icons draws
file(GLOB examples CONFIGURE_DEPENDS "${top}/mazes/*.txt")
qt_add_resources(mazestack_widgets icons PREFIX / BASE "${top}/resources" FILES ${icons})
qt_add_resources(mazestack_widgets texts PREFIX / BASE "${top}"
                 FILES ${examples} "${top}/docs/student.md" "${top}/docs/formats.md"
                       "${top}/docs/pictures.md")
