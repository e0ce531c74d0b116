# Installs the build in BUILD, and fails if a link or a picture in a manual leads nowhere there.
cmake_minimum_required(VERSION 3.18)

set(prefix "${BUILD}/tests/installed")
file(REMOVE_RECURSE "${prefix}")
execute_process(COMMAND "${CMAKE_COMMAND}" --install "${BUILD}" --config "${CONFIG}"
                        --prefix "${prefix}")

foreach(folder . src/grader tests/benchmark)
    set(folder "${prefix}/share/doc/knights_tour/${folder}")
    file(READ "${folder}/README.md" manual)
    string(REPLACE "](" "src=\"" manual "${manual}") # A link then looks like a picture.
    string(REGEX MATCHALL "src=\"[^\")#]+" links "${manual}")
    if(NOT links)
        message(FATAL_ERROR "No link was found in ${folder}/README.md")
    endif()
    foreach(link IN LISTS links)
        string(REPLACE "src=\"" "${folder}/" target "${link}")
        if(NOT EXISTS "${target}")
            message(FATAL_ERROR "A manual links to ${target}, which is not installed")
        endif()
    endforeach()
endforeach()
