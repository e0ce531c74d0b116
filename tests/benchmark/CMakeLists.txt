add_executable(baseline baseline.cpp)

add_executable(knights_tour_benchmark benchmark.cpp heap.cpp)
target_link_libraries(knights_tour_benchmark PRIVATE test_support)
target_compile_definitions(knights_tour_benchmark PRIVATE BASELINE_PATH="$<TARGET_FILE:baseline>")
add_dependencies(knights_tour_benchmark baseline)

add_custom_target(benchmark COMMAND knights_tour_benchmark USES_TERMINAL)
