# Builds the example of docs/library.md as another project would, with Qt out of reach, runs it,
# and compares what it prints with what the page says.
cmake_minimum_required(VERSION 3.25)

file(READ "${source_dir}/docs/library.md" page)

# Sets `result` to the first fenced block of a language that contains a word.
function(block_of_page result language word)
    if(NOT page MATCHES "```${language}\n([^`]*${word}[^`]*)```")
        message(FATAL_ERROR "docs/library.md has no ${language} block with \"${word}\"")
    endif()
    set(${result} "${CMAKE_MATCH_1}" PARENT_SCOPE)
endfunction()

function(run)
    execute_process(COMMAND ${ARGN} COMMAND_ERROR_IS_FATAL ANY)
endfunction()

block_of_page(program cpp "main")
block_of_page(project cmake ${way})
block_of_page(expected text "push")
file(REMOVE_RECURSE "${scratch}")
file(WRITE "${scratch}/example/main.cpp" "${program}")
file(WRITE "${scratch}/example/CMakeLists.txt" "${project}")

if(way STREQUAL "find_package")
    run("${CMAKE_COMMAND}" --install "${binary_dir}" --component library
        --prefix "${scratch}/prefix")
    set(whereabouts "-DCMAKE_PREFIX_PATH=${scratch}/prefix")
else()
    # A repository of the files as they are now, committed or not.
    file(COPY "${source_dir}/CMakeLists.txt" "${source_dir}/core" DESTINATION "${scratch}/origin")
    set(git git -C "${scratch}/origin" -c user.name=test -c user.email= -c commit.gpgsign=false)
    run(${git} init --quiet --initial-branch=main)
    run(${git} add .)
    run(${git} commit --quiet --message=library)
    set(whereabouts "-DMAZESTACK_URL=file://${scratch}/origin")
endif()

run("${CMAKE_COMMAND}" -S "${scratch}/example" -B "${scratch}/build" -G "${generator}"
    --no-warn-unused-cli "${whereabouts}" "-DCMAKE_CXX_COMPILER=${compiler}" "-Dfmt_DIR=${fmt_dir}"
    -DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=0 -DCMAKE_DISABLE_FIND_PACKAGE_Qt6=ON)
run("${CMAKE_COMMAND}" --build "${scratch}/build" --parallel 2)
execute_process(COMMAND "${scratch}/build/example" OUTPUT_VARIABLE printed
                COMMAND_ERROR_IS_FATAL ANY)
if(NOT printed STREQUAL expected)
    message(FATAL_ERROR "The example printed\n${printed}\nbut the page says\n${expected}")
endif()
