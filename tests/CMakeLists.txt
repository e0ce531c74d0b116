include(catch2.cmake)

file(GLOB test_sources CONFIGURE_DEPENDS */*_test.cpp)
add_executable(knights_tour_tests ${test_sources} ../src/lab/board.cpp ../src/lab/knight.cpp)
target_include_directories(knights_tour_tests PRIVATE ../src)
if(NOT MSVC)
    set_source_files_properties(../src/lab/board.cpp ../src/lab/knight.cpp lab/lab_test.cpp
        PROPERTIES COMPILE_OPTIONS -Wno-sign-conversion)
endif()
target_link_libraries(knights_tour_tests PRIVATE test_support Catch2::Catch2WithMain)

# Catch2 2 exits 0 when a name matches no test.
catch_discover_tests(knights_tour_tests
    PROPERTIES FAIL_REGULAR_EXPRESSION "No tests ran|No test cases matched")
