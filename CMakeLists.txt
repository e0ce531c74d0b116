cmake_minimum_required(VERSION 3.18)

# Inside another project, the version, the build type and what is installed are not ours to set.
string(COMPARE EQUAL "${CMAKE_SOURCE_DIR}" "${CMAKE_CURRENT_SOURCE_DIR}" top_level)

# Release by default. This comes before project(), which presets Debug for MSVC.
get_property(multi_config GLOBAL PROPERTY GENERATOR_IS_MULTI_CONFIG)
if(top_level AND NOT multi_config AND NOT CMAKE_BUILD_TYPE AND NOT DEFINED ENV{CMAKE_BUILD_TYPE})
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

if(top_level)
    file(STRINGS include/knights_tour/version.hpp version REGEX "version = ")
    string(REGEX MATCH "[0-9.]+" version "${version}")
    project(knights_tour VERSION ${version} LANGUAGES CXX)
else()
    project(knights_tour LANGUAGES CXX)
endif()

if(top_level AND CMAKE_GENERATOR STREQUAL "Ninja Multi-Config"
   AND "Release" IN_LIST CMAKE_CONFIGURATION_TYPES AND NOT CMAKE_DEFAULT_BUILD_TYPE)
    set(CMAKE_DEFAULT_BUILD_TYPE Release)
endif()

option(KNIGHTS_TOUR_TESTS "Build the tests, which need Catch2" OFF)

if(NOT DEFINED CMAKE_UNITY_BUILD)
    set(CMAKE_UNITY_BUILD ON) # Many files are compiled as one unit, which shortens a first build.
endif()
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

add_executable(knights_tour_lab src/lab/board.cpp src/lab/knight.cpp src/lab/main.cpp)
if(NOT MSVC)
    target_compile_options(knights_tour_lab PRIVATE -Wno-sign-conversion) # it indexes with int
endif()

add_library(knights_tour_lib STATIC
    src/board.cpp src/knight.cpp src/tie_rule.cpp src/tuned_walk.cpp
    src/cli/check_command.cpp src/cli/commands.cpp src/cli/messages.cpp src/cli/option_table.cpp
    src/cli/options.cpp
    src/input/arrays.cpp src/input/comments.cpp src/input/error.cpp src/input/file.cpp
    src/input/labels.cpp src/input/paths.cpp src/input/platform.cpp src/input/rows.cpp
    src/input/table.cpp src/input/text.cpp src/input/title.cpp src/input/unicode.cpp
    src/input/words.cpp
    src/output/explanation.cpp src/output/grid.cpp src/output/move_list.cpp src/output/notation.cpp
    src/output/picture.cpp
    src/search/existence.cpp src/search/path.cpp src/search/repair.cpp src/search/search.cpp
    src/search/walk_again.cpp
    src/grader/checked_file.cpp src/grader/classes.cpp src/grader/handouts.cpp src/grader/html.cpp
    src/grader/names.cpp src/grader/namesakes.cpp src/grader/paths.cpp src/grader/places.cpp
    src/grader/platform.cpp src/grader/reading.cpp src/grader/sharing.cpp src/grader/sheet.cpp
    src/grader/sites.cpp src/grader/skipping.cpp src/grader/stamps.cpp src/grader/students.cpp
    src/grader/unread.cpp src/grader/view.cpp
    src/grader/check/legality.cpp src/grader/check/likeness.cpp src/grader/check/mistakes.cpp
    src/grader/check/signs_in_numbers.cpp src/grader/check/signs_in_walks.cpp
    src/grader/check/verdict.cpp
    src/grader/find/cells.cpp src/grader/find/find.cpp src/grader/find/listings.cpp
    src/grader/find/repeats.cpp src/grader/find/start.cpp
    src/grader/find/counts/beside.cpp src/grader/find/counts/counts.cpp
    src/grader/find/counts/sums.cpp src/grader/find/counts/weighing.cpp
    src/grader/find/counts/wording.cpp
    src/grader/find/grids/grids.cpp src/grader/find/grids/indices.cpp
    src/grader/find/grids/joining.cpp src/grader/find/grids/marks.cpp src/grader/find/grids/page.cpp
    src/grader/find/lists/cutting.cpp src/grader/find/lists/list_board.cpp
    src/grader/find/lists/list_start.cpp src/grader/find/lists/lists.cpp
    src/grader/find/lists/parts.cpp src/grader/find/lists/squares.cpp)
target_include_directories(knights_tour_lib PUBLIC include)
target_compile_features(knights_tour_lib PUBLIC cxx_std_17)
# The library makes two units of half its files each, which compile side by side.
get_target_property(library_files knights_tour_lib SOURCES)
list(LENGTH library_files file_count)
math(EXPR half "(${file_count} + 1) / 2")
set_target_properties(knights_tour_lib PROPERTIES UNITY_BUILD_BATCH_SIZE ${half})
# The macros of windows.h must reach no other file.
set_source_files_properties(src/input/platform.cpp src/grader/platform.cpp
    PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

add_executable(knights_tour src/main.cpp)
target_link_libraries(knights_tour PRIVATE knights_tour_lib)
add_custom_command(TARGET knights_tour POST_BUILD
    COMMAND ${CMAKE_COMMAND} -E copy_if_different
            "${PROJECT_SOURCE_DIR}/data/access.txt" "$<TARGET_FILE_DIR:knights_tour>"
    VERBATIM)

if(top_level OR KNIGHTS_TOUR_TESTS)
    add_subdirectory(tests/support EXCLUDE_FROM_ALL)
endif()
if(top_level)
    if(multi_config AND NOT CMAKE_RUNTIME_OUTPUT_DIRECTORY) # in build/, as with any other generator
        set_target_properties(knights_tour knights_tour_lab PROPERTIES
            RUNTIME_OUTPUT_DIRECTORY_RELEASE "${PROJECT_BINARY_DIR}")
    endif()
    install(TARGETS knights_tour DESTINATION bin)
    install(FILES data/access.txt DESTINATION share/knights_tour)
    # The manuals, and all that they link to, keep their places, so that the links work.
    install(DIRECTORY src/lab DESTINATION share/doc/knights_tour/src)
    foreach(file README.md data/tour.svg include/knights_tour/grader/find/find.hpp
            src/grader/README.md tests/run.cmake tests/benchmark/README.md
            tests/benchmark/baseline.cpp)
        get_filename_component(folder "${file}" DIRECTORY)
        install(FILES "${file}" DESTINATION "share/doc/knights_tour/${folder}")
    endforeach()
    set(CPACK_GENERATOR TGZ)
    include(CPack)
    add_subdirectory(tests/benchmark EXCLUDE_FROM_ALL)
else()
    set_target_properties(knights_tour_lab PROPERTIES EXCLUDE_FROM_ALL ON)
endif()
if(KNIGHTS_TOUR_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
