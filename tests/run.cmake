# Builds and runs every test:  cmake -P tests/run.cmake
# To use another build folder, put -DBUILD=FOLDER before -P. CXX and CXXFLAGS work as usual.
#
# The tests use an installed Catch2 2 or 3, or else fetch one into the build folder. They run the
# README's examples, and judge tours with code of their own. They try every start up to 12x12;
# build/test/tests/knights_tour_tests "[40x40]" does the rest in about 40 minutes. .ci/run adds g++
# and clang with warnings as errors, sanitizers, format and lint.
cmake_minimum_required(VERSION 3.18)

get_filename_component(source "${CMAKE_CURRENT_LIST_DIR}" DIRECTORY)
if(NOT BUILD)
    set(BUILD "${source}/build/test")
endif()
get_filename_component(BUILD "${BUILD}" ABSOLUTE)
file(MAKE_DIRECTORY "${BUILD}")
cmake_host_system_information(RESULT cores QUERY NUMBER_OF_LOGICAL_CORES)

function(run step)
    execute_process(COMMAND ${ARGN} WORKING_DIRECTORY "${BUILD}" RESULT_VARIABLE result)
    if(NOT result EQUAL 0)
        message(FATAL_ERROR "${step} failed")
    endif()
endfunction()

run(Configuring "${CMAKE_COMMAND}" -S "${source}" -B . -DKNIGHTS_TOUR_TESTS=ON)
run(Building "${CMAKE_COMMAND}" --build . --config Release --parallel ${cores})
run(Testing "${CMAKE_CTEST_COMMAND}" -C Release --parallel ${cores} --output-on-failure
    --no-tests=error)
