# Provides Catch2 2 or 3: an installed one, else Debian's package, else the pinned upstream release.
# Anything fetched goes into the build folder, so this needs no root.

function(unpack_debian_catch2 folder)
    find_program(APT_GET apt-get)
    find_program(DPKG dpkg)
    if(NOT APT_GET OR NOT DPKG)
        return()
    endif()
    message(STATUS "Fetching Debian's Catch2")
    file(MAKE_DIRECTORY "${folder}/lists/partial" "${folder}/cache")
    set(apt "${APT_GET}" -qq -o "Dir::State::lists=${folder}/lists" -o "Dir::Cache=${folder}/cache")
    execute_process(COMMAND ${apt} update WORKING_DIRECTORY "${folder}" TIMEOUT 300 ERROR_QUIET)
    # Where Debian has version 3, the library is in a package of its own.
    foreach(package catch2 libcatch2-dev)
        execute_process(COMMAND ${apt} download ${package}
                        WORKING_DIRECTORY "${folder}" TIMEOUT 300 ERROR_QUIET)
    endforeach()
    files_matching(archives "${folder}" "*.deb")
    foreach(archive IN LISTS archives)
        execute_process(COMMAND "${DPKG}" -x "${archive}" "${folder}")
    endforeach()
    file(REMOVE_RECURSE "${folder}/lists" "${folder}/cache")
endfunction()

find_package(Catch2 QUIET)

if(NOT Catch2_FOUND)
    unpack_debian_catch2("${PROJECT_BINARY_DIR}/catch2")
    find_package(Catch2 QUIET PATHS "${PROJECT_BINARY_DIR}/catch2/usr" NO_DEFAULT_PATH)
endif()

# The package looks for its libraries by file(GLOB), which finds none if its path has brackets.
set(_IMPORT_PREFIX "${PROJECT_BINARY_DIR}/catch2/usr")
string(FIND "${Catch2_DIR}" "${_IMPORT_PREFIX}" place_of_prefix)
if(place_of_prefix EQUAL 0)
    files_matching(library_files "${Catch2_DIR}" "Catch2Targets-*.cmake")
    foreach(file IN LISTS library_files)
        include("${file}")
    endforeach()
endif()

if(Catch2_FOUND)
    message(STATUS "Using Catch2 ${Catch2_VERSION} from ${Catch2_DIR}")
    list(APPEND CMAKE_MODULE_PATH "${Catch2_DIR}")
else()
    message(STATUS "Fetching Catch2 3.7.1 from its makers")
    include(FetchContent)
    FetchContent_Declare(Catch2
        GIT_REPOSITORY https://github.com/catchorg/Catch2.git
        GIT_TAG fa43b77429ba76c462b1898d6cd2f2d7a9416b14)
    FetchContent_MakeAvailable(Catch2)
    list(APPEND CMAKE_MODULE_PATH "${catch2_SOURCE_DIR}/extras")
endif()

# Most builds of version 2 come without a main().
if(NOT TARGET Catch2::Catch2WithMain)
    file(CONFIGURE OUTPUT catch_main.cpp
         CONTENT "#define CATCH_CONFIG_MAIN\n#include <catch2/catch.hpp>\n")
    add_library(catch_main STATIC "${CMAKE_CURRENT_BINARY_DIR}/catch_main.cpp")
    target_link_libraries(catch_main PUBLIC Catch2::Catch2)
    add_library(Catch2::Catch2WithMain ALIAS catch_main)
endif()
