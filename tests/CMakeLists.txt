include(catch2.cmake)

file(GLOB test_sources CONFIGURE_DEPENDS */*_test.cpp)
add_executable(knights_tour_tests ${test_sources})
target_link_libraries(knights_tour_tests PRIVATE test_support Catch2::Catch2WithMain)

# Catch2 2 exits 0 when a name matches no test.
catch_discover_tests(knights_tour_tests
    PROPERTIES FAIL_REGULAR_EXPRESSION "No tests ran|No test cases matched")
