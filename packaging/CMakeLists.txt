include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

# The library, for find_package(mazestack).
set(config_dir "${CMAKE_INSTALL_LIBDIR}/cmake/mazestack")
write_basic_package_version_file(mazestack-config-version.cmake COMPATIBILITY SameMajorVersion)
install(TARGETS mazestack_core EXPORT mazestack-targets
        ARCHIVE COMPONENT library
        INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
install(DIRECTORY ../core/include/ TYPE INCLUDE COMPONENT library)
install(EXPORT mazestack-targets NAMESPACE mazestack:: DESTINATION "${config_dir}"
        COMPONENT library)
install(FILES mazestack-config.cmake "${CMAKE_CURRENT_BINARY_DIR}/mazestack-config-version.cmake"
        DESTINATION "${config_dir}" COMPONENT library)

if(NOT MAZESTACK_APP)
    return()
endif()

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME program)
set_target_properties(mazestack PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON) # a Qt outside /usr

set(top_pages ../README.md ../CHANGELOG.md ../CONTRIBUTING.md)

# On Windows and macOS, everything lies in one folder.
if(WIN32 OR APPLE)
    install(TARGETS mazestack DESTINATION .)
    if(WIN32)
        install(TARGETS mazestack_console DESTINATION .)
    endif()
    install(DIRECTORY ../mazes ../docs DESTINATION .)
    install(FILES ${top_pages} DESTINATION .)
    install(FILES ../LICENSE DESTINATION . RENAME LICENSE.txt)
    return()
endif()

# The program, and what a desktop needs to show it.
set(data_dir "${CMAKE_INSTALL_DATADIR}")
install(TARGETS mazestack)
install(DIRECTORY ../mazes DESTINATION "${data_dir}/mazestack")
install(FILES ${top_pages} ../LICENSE TYPE DOC)
install(DIRECTORY ../docs TYPE DOC)
install(FILES mazestack.1 DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
install(FILES linux/mazestack.desktop DESTINATION "${data_dir}/applications")
install(FILES linux/org.mazestack.mazestack.metainfo.xml DESTINATION "${data_dir}/metainfo")
install(FILES ../resources/icons/mazestack.svg DESTINATION "${data_dir}/icons/hicolor/scalable/apps")

# The Debian package, which holds the program alone.
set(CPACK_GENERATOR DEB)
set(CPACK_INSTALL_CMAKE_PROJECTS "${PROJECT_BINARY_DIR};mazestack;program;/")
set(CPACK_PRE_BUILD_SCRIPTS "${CMAKE_CURRENT_SOURCE_DIR}/linux/debian_policy.cmake")
set(CPACK_PACKAGE_CONTACT "The mazestack developers <mazestack@example.org>" CACHE STRING
    "The maintainer of the Debian package, who must have an address")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "Animates the depth-first search of a maze beside its stack, checks students'\nanswers, and makes mazes, figures and worksheets.")
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# These are loaded or run while it runs, so dpkg-shlibdeps cannot see them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "qt6-qpa-plugins, qt6-svg-plugins | libqt6svg6 (<< 6.5), fonts-dejavu-core")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-wayland, qt6-image-formats-plugins, bubblewrap")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "default-jdk-headless, python3, g++") # for students' programs
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA postinst prerm triggers)
list(TRANSFORM CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA PREPEND "${CMAKE_CURRENT_SOURCE_DIR}/linux/")
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
include(CPack)
