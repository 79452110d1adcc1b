# CPack runs this before it packs the .deb, to give the files the forms that Debian asks for.
set(usr "${CPACK_TEMPORARY_DIRECTORY}/usr")
set(doc "${usr}/share/doc/mazestack")

file(RENAME "${doc}/LICENSE" "${doc}/copyright")
foreach(package libfmt-dev libcli11-dev nlohmann-json3-dev)
    file(COPY_FILE "/usr/share/doc/${package}/copyright" "${doc}/copyright.${package}")
endforeach()
file(APPEND "${doc}/copyright" "
The files copyright.* have the notices of the libraries that are compiled in.
Qt, giflib and libarchive are packages of their own, with their own notices.
Qt is under the GNU LGPL, version 3: see /usr/share/common-licenses/LGPL-3.
\"apt-get source qt6-base qt6-svg\" brings its source code.
")

file(COPY "${CMAKE_CURRENT_LIST_DIR}/apparmor-profile" DESTINATION "${usr}/share/mazestack")

execute_process(COMMAND date -R OUTPUT_VARIABLE date COMMAND_ERROR_IS_FATAL ANY)
file(WRITE "${doc}/changelog" "mazestack (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium

  * Version ${CPACK_PACKAGE_VERSION}.

 -- ${CPACK_PACKAGE_CONTACT}  ${date}")
execute_process(COMMAND gzip -9n "${doc}/changelog" "${usr}/share/man/man1/mazestack.1"
                COMMAND_ERROR_IS_FATAL ANY)
