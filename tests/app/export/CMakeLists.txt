mazestack_test(test_export LIBRARIES mazestack_export Qt6::Svg)
mazestack_test(test_render_command LIBRARIES Qt6::Gui)
add_dependencies(test_render_command mazestack)
target_compile_definitions(test_render_command PRIVATE PROGRAM="$<TARGET_FILE:mazestack>")
