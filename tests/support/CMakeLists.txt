# Shared by the tests and the benchmark, so nothing compiled here uses Catch2.
add_library(test_support STATIC grading.cpp layouts.cpp program.cpp referee.cpp tours.cpp)
target_include_directories(test_support PUBLIC ..)
target_link_libraries(test_support PUBLIC knights_tour_lib)
target_compile_definitions(test_support PRIVATE
    PROGRAM_PATH="$<TARGET_FILE:knights_tour>" LAB_PATH="$<TARGET_FILE:knights_tour_lab>"
    SOURCE_FOLDER="${PROJECT_SOURCE_DIR}")
add_dependencies(test_support knights_tour knights_tour_lab)
