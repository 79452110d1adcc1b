find_package(fmt REQUIRED)
find_package(Iconv REQUIRED) # part of the system, as the C library is

mazestack_library(mazestack_core)
add_library(mazestack::core ALIAS mazestack_core)
set_target_properties(mazestack_core PROPERTIES EXPORT_NAME core POSITION_INDEPENDENT_CODE ON)
target_compile_features(mazestack_core PUBLIC cxx_std_23)
target_include_directories(mazestack_core
    PUBLIC "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>"
    PRIVATE "${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(mazestack_core PRIVATE fmt::fmt Iconv::Iconv)

# The program also uses the headers that lie beside the sources. They are not installed.
add_library(mazestack_core_inside INTERFACE)
target_include_directories(mazestack_core_inside INTERFACE "${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(mazestack_core_inside INTERFACE mazestack_core)

# One file for each folder, so that all cores have work, and a change compiles little.
set_target_properties(mazestack_core PROPERTIES UNITY_BUILD_MODE GROUP)
get_target_property(sources mazestack_core SOURCES)
foreach(source IN LISTS sources)
    string(REGEX MATCH "^[a-z]+" folder "${source}")
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${folder}_sources)
endforeach()
