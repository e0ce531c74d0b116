cmake_minimum_required(VERSION 3.18)

# Inside another project, the build type, the packaging and the benchmark are not ours to add.
string(COMPARE EQUAL "${CMAKE_SOURCE_DIR}" "${CMAKE_CURRENT_SOURCE_DIR}" top_level)

# Release by default. This comes before project(), which presets Debug for MSVC.
get_property(multi_config GLOBAL PROPERTY GENERATOR_IS_MULTI_CONFIG)
if(top_level AND NOT multi_config AND NOT CMAKE_BUILD_TYPE AND NOT DEFINED ENV{CMAKE_BUILD_TYPE})
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

file(STRINGS src/cli/version.hpp version REGEX "version = ")
string(REGEX MATCH "[0-9.]+" version "${version}")
project(knights_tour VERSION ${version} LANGUAGES CXX)

if(top_level AND CMAKE_GENERATOR STREQUAL "Ninja Multi-Config"
   AND "Release" IN_LIST CMAKE_CONFIGURATION_TYPES AND NOT CMAKE_DEFAULT_BUILD_TYPE)
    set(CMAKE_DEFAULT_BUILD_TYPE Release)
endif()

option(KNIGHTS_TOUR_TESTS "Build the tests, which need Catch2" OFF)
option(KNIGHTS_TOUR_UNITY "Compile many files as one unit, which shortens a first build" ON)

set(CMAKE_CXX_STANDARD 17)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
if(top_level)
    set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
endif()
if(MSVC)
    add_compile_options(/utf-8)
else()
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion)
endif()
if(MINGW)
    add_link_options(-static) # so that the programs run without the compiler's DLLs
endif()

file(GLOB lab_sources CONFIGURE_DEPENDS src/lab/*.cpp)
add_executable(knights_tour_lab ${lab_sources})
if(NOT MSVC)
    target_compile_options(knights_tour_lab PRIVATE -Wno-sign-conversion) # it indexes with int
endif()

set_target_properties(knights_tour_lab PROPERTIES UNITY_BUILD ${KNIGHTS_TOUR_UNITY})

# The library is three parts that compile side by side. Only the engine gains from more than -O1,
# and the others take half as long to compile with it.
function(add_part name optimisation)
    list(TRANSFORM ARGN REPLACE ".+" "src/\\0/*.cpp")
    file(GLOB sources CONFIGURE_DEPENDS ${ARGN})
    list(FILTER sources EXCLUDE REGEX "/platform.cpp$")
    add_library(${name} OBJECT ${sources})
    target_include_directories(${name} PRIVATE include)
    set_target_properties(${name} PROPERTIES
        UNITY_BUILD ${KNIGHTS_TOUR_UNITY} UNITY_BUILD_BATCH_SIZE 0)
    if(NOT MSVC)
        target_compile_options(${name} PRIVATE $<$<CONFIG:Release>:${optimisation}>)
    endif()
    target_sources(knights_tour_lib PRIVATE $<TARGET_OBJECTS:${name}>)
endfunction()

# platform.cpp stands alone, so that the macros of windows.h reach no other file.
add_library(knights_tour_lib STATIC src/cli/platform.cpp)
target_include_directories(knights_tour_lib PUBLIC include)
target_compile_features(knights_tour_lib PUBLIC cxx_std_17)
add_part(knights_tour_checker -O1 check)
add_part(knights_tour_console -O1 input cli)
add_part(knights_tour_engine -O3 core search output)

add_executable(knights_tour src/main.cpp)
target_link_libraries(knights_tour PRIVATE knights_tour_lib)
add_custom_command(TARGET knights_tour POST_BUILD
    COMMAND ${CMAKE_COMMAND} -E copy_if_different
            "${PROJECT_SOURCE_DIR}/data/access.txt" "$<TARGET_FILE_DIR:knights_tour>"
    VERBATIM)

# With the standard library built in, the program starts sooner and a package needs less. Only a
# program that uses streams and throws shows whether the linker can do that.
if(NOT MSVC)
    include(CheckCXXSourceCompiles)
    set(CMAKE_REQUIRED_LINK_OPTIONS -static-libstdc++ -static-libgcc)
    check_cxx_source_compiles([[
        #include <iostream>
        #include <stdexcept>
        int main(int, char** argv) {
            try { throw std::runtime_error(argv[0]); }
            catch (const std::exception& error) { std::cout << error.what(); }
        }]] KNIGHTS_TOUR_STATIC_RUNTIME)
    if(KNIGHTS_TOUR_STATIC_RUNTIME)
        target_link_options(knights_tour PRIVATE ${CMAKE_REQUIRED_LINK_OPTIONS})
    endif()
    unset(CMAKE_REQUIRED_LINK_OPTIONS)
endif()

install(TARGETS knights_tour DESTINATION bin)
install(FILES data/access.txt DESTINATION share/knights_tour)
install(FILES README.md DESTINATION share/doc/knights_tour)

if(top_level OR KNIGHTS_TOUR_TESTS)
    add_subdirectory(tests/support EXCLUDE_FROM_ALL)
endif()
if(top_level)
    if(multi_config AND NOT CMAKE_RUNTIME_OUTPUT_DIRECTORY) # in build/, as with any other generator
        set_target_properties(knights_tour knights_tour_lab PROPERTIES
            RUNTIME_OUTPUT_DIRECTORY_RELEASE "${PROJECT_BINARY_DIR}")
    endif()
    set(CPACK_GENERATOR TGZ)
    include(CPack)
    add_subdirectory(tests/benchmark EXCLUDE_FROM_ALL)
endif()
if(KNIGHTS_TOUR_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
