cmake_minimum_required(VERSION 3.25)
project(mazestack VERSION 1.2.0 LANGUAGES CXX
        DESCRIPTION "Watch a stack solve a maze, one push and pop at a time")

# A project that embeds this one gets the library alone, and so needs no Qt.
option(MAZESTACK_APP "Build the program, which needs Qt 6" ${PROJECT_IS_TOP_LEVEL})
option(MAZESTACK_TESTS "Build the tests, which need Qt Test" OFF)
option(MAZESTACK_BENCH "Build the benchmarks, which need Boost.Graph" OFF)
option(MAZESTACK_FUZZ "Build the fuzzers, which need Clang's libFuzzer" OFF)
option(MAZESTACK_INSTALL "Add the rules for installing and packaging" ${PROJECT_IS_TOP_LEVEL})
set(MAZESTACK_SANITIZERS "" CACHE STRING "What to give to -fsanitize=, such as address,undefined")

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

if(MSVC)
    add_compile_options(/W4 /utf-8)
else()
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
                        -Wold-style-cast -Wno-missing-field-initializers)
endif()

if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    add_compile_options(-Wno-restrict) # a false alarm inside std::string
endif()
if(MAZESTACK_SANITIZERS)
    add_compile_options(-fsanitize=${MAZESTACK_SANITIZERS} -fno-sanitize-recover=all)
    add_link_options(-fsanitize=${MAZESTACK_SANITIZERS})
endif()

# mazestack_library(NAME) makes a library of all the sources in and below the current folder.
# They are compiled as one file, which is several times as fast.
function(mazestack_library name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *.[ch]pp)
    add_library(${name} STATIC ${sources})
    set_target_properties(${name} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
endfunction()

# For code that has no loop over a maze's squares: it compiles in half the time.
set(optimise_little "$<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU,Clang,AppleClang>>:-Og>")

add_subdirectory(core)

if(MAZESTACK_APP)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Concurrent Widgets OPTIONAL_COMPONENTS Svg)
    add_subdirectory(app)
endif()

if(MAZESTACK_INSTALL)
    add_subdirectory(packaging)
endif()

if(MAZESTACK_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()

if(MAZESTACK_TESTS OR MAZESTACK_FUZZ)
    add_subdirectory(tests/fuzz)
endif()

if(MAZESTACK_BENCH)
    add_subdirectory(tests/bench)
endif()
