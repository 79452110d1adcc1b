add_library(mazestack_widgets STATIC
    appearance.cpp
    dialogs/answer_dialog.cpp
    dialogs/export_dialog.cpp
    dialogs/file_dialogs.cpp
    dialogs/help_dialog.cpp
    dialogs/messages.cpp
    dialogs/reading_dialog.cpp
    dialogs/size_dialogs.cpp
    file_flow.cpp
    main_window.cpp
    menus/edit_menu.cpp
    menus/file_menu.cpp
    menus/help_menu.cpp
    menus/menu.cpp
    menus/menus.hpp
    menus/solve_menu.cpp
    menus/tool_bar.cpp
    menus/view_menu.cpp
    panels/algorithm_panel.cpp
    panels/banner.cpp
    panels/narration_bar.cpp
    panels/orders_panel.cpp
    panels/stack_panel.cpp
    panels/status_bar.cpp
    panels/timeline.cpp
    pictures.cpp
    run_window.cpp
    view/maze_view.cpp
    view/overview.cpp
    view/tool.cpp
    view/view_input.cpp)
set_target_properties(mazestack_widgets PROPERTIES AUTOMOC ON)
target_link_libraries(mazestack_widgets
    PUBLIC mazestack_export mazestack_state Qt6::Widgets
    PRIVATE Qt6::Svg)
target_precompile_headers(mazestack_widgets PRIVATE
    <QApplication> <QDialog> <QGraphicsView> <QKeyEvent> <QMenu> <QPainter> <future>)

# Built in: the icons, the examples, and the pages of the manual that Help shows.
set(top "${PROJECT_SOURCE_DIR}")
file(GLOB icons CONFIGURE_DEPENDS "${top}/resources/icons/*.svg")
file(GLOB examples CONFIGURE_DEPENDS "${top}/mazes/*.txt")
qt_add_resources(mazestack_widgets icons PREFIX / BASE "${top}/resources" FILES ${icons})
qt_add_resources(mazestack_widgets texts PREFIX / BASE "${top}"
                 FILES ${examples} "${top}/docs/formats.md" "${top}/docs/pictures.md")
