find_package(PkgConfig REQUIRED)
pkg_check_modules(libarchive REQUIRED IMPORTED_TARGET GLOBAL libarchive)

mazestack_library(mazestack_run)
target_link_libraries(mazestack_run PUBLIC mazestack_io mazestack_core_inside
                      PRIVATE Qt6::Concurrent PkgConfig::libarchive $<$<PLATFORM_ID:Windows>:psapi>)

set(top "${PROJECT_SOURCE_DIR}/resources")
file(GLOB watchers CONFIGURE_DEPENDS "${top}/watchers/*.java" "${top}/watchers/*.py")
qt_add_resources(mazestack_run watchers PREFIX / BASE "${top}" FILES ${watchers})
