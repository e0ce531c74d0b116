# As file(GLOB), which would take the brackets of a folder such as "CS 101 [lab 3]" for a pattern.
function(files_matching result folder pattern)
    string(REGEX REPLACE "[][*?]" "[\\0]" folder "${folder}")
    file(GLOB_RECURSE files CONFIGURE_DEPENDS "${folder}/${pattern}")
    set(${result} ${files} PARENT_SCOPE)
endfunction()

include(catch2.cmake)

files_matching(test_sources "${CMAKE_CURRENT_SOURCE_DIR}" "*_test.cpp")
set(lab_sources ../src/lab/board.cpp ../src/lab/knight.cpp lab/lab_test.cpp)
add_executable(knights_tour_tests ${test_sources} ${lab_sources})
target_link_libraries(knights_tour_tests PRIVATE test_support Catch2::Catch2WithMain)
target_include_directories(knights_tour_tests PRIVATE ../src) # The lab keeps its headers there.
set_target_properties(knights_tour_tests PROPERTIES UNITY_BUILD_BATCH_SIZE 15)
# The lab has a Board and a Knight of its own, so it shares no unit with the others.
set_source_files_properties(${lab_sources} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
if(NOT MSVC)
    target_compile_options(knights_tour_tests PRIVATE -O0) # more would take longer than it saves
    set_source_files_properties(${lab_sources} PROPERTIES COMPILE_OPTIONS -Wno-sign-conversion)
endif()

# The README's program is built as it stands there.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ../README.md)
file(READ ../README.md readme)
string(REGEX MATCH "```cpp\n([^`]*)```" example "${readme}")
file(WRITE "${CMAKE_CURRENT_BINARY_DIR}/example.cpp" "${CMAKE_MATCH_1}")
add_executable(example "${CMAKE_CURRENT_BINARY_DIR}/example.cpp")
target_link_libraries(example PRIVATE knights_tour_lib)
add_dependencies(knights_tour_tests example)
target_compile_definitions(knights_tour_tests PRIVATE EXAMPLE_PATH="$<TARGET_FILE:example>")

add_test(NAME parent_project_keeps_its_settings
    COMMAND "${CMAKE_COMMAND}" -S "${CMAKE_CURRENT_SOURCE_DIR}/parent" -B parent
            -G "${CMAKE_GENERATOR}" "-DCMAKE_CXX_COMPILER=${CMAKE_CXX_COMPILER}" -DCMAKE_UNITY_BUILD=OFF)

if(top_level)
    add_test(NAME installed_manuals_have_their_links
        COMMAND "${CMAKE_COMMAND}" "-DBUILD=${PROJECT_BINARY_DIR}" -DCONFIG=$<CONFIG>
                -P "${CMAKE_CURRENT_SOURCE_DIR}/installed_links.cmake")
endif()

if(CMAKE_VERSION VERSION_LESS 3.19) # too old for Catch2 3 to list its tests, so they run as one
    add_test(NAME knights_tour_tests COMMAND knights_tour_tests)
else()
    include(Catch)
    # Catch2 2 exits 0 when a name matches no test.
    catch_discover_tests(knights_tour_tests
        PROPERTIES FAIL_REGULAR_EXPRESSION "No tests ran|No test cases matched")
endif()
