# A project that takes ours in. The test configures it with -DCMAKE_UNITY_BUILD=OFF.
cmake_minimum_required(VERSION 3.18)
project(parent LANGUAGES CXX)
add_subdirectory(../.. knights_tour)

get_target_property(is_unity knights_tour_lib UNITY_BUILD)
get_target_property(is_lab_left_out knights_tour_lab EXCLUDE_FROM_ALL)
if(CMAKE_PROJECT_VERSION)
    message(FATAL_ERROR "The parent was given the version ${CMAKE_PROJECT_VERSION}")
elseif(is_unity)
    message(FATAL_ERROR "The parent's CMAKE_UNITY_BUILD was overridden")
elseif(NOT is_lab_left_out)
    message(FATAL_ERROR "The parent builds the lab's program unasked")
endif()
