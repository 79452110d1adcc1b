find_package(PkgConfig REQUIRED)
pkg_check_modules(cgif REQUIRED IMPORTED_TARGET GLOBAL cgif)

add_library(mazestack_export STATIC
    export.cpp
    gif.cpp
    limits.cpp
    pages.cpp
    palette.cpp
    slides.cpp
    stage.cpp
    storyboard.cpp
    worksheet.cpp)
target_link_libraries(mazestack_export PUBLIC mazestack_io mazestack_render
                      PRIVATE Qt6::Svg PkgConfig::cgif)
