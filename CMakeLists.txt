cmake_minimum_required(VERSION 3.18)
project(knights_tour VERSION 1.0.0 LANGUAGES CXX)

option(KNIGHTS_TOUR_TESTS "Build the tests, which need Catch2" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 17)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
if(NOT MSVC)
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion)
endif()
if(MINGW)
    add_link_options(-static) # so that the program runs without the compiler's DLLs
endif()

file(GLOB library_sources CONFIGURE_DEPENDS src/*/*.cpp)
add_library(knights_tour_lib STATIC ${library_sources})
target_include_directories(knights_tour_lib PUBLIC include)

add_executable(knights_tour src/main.cpp)
target_link_libraries(knights_tour PRIVATE knights_tour_lib)
target_compile_definitions(knights_tour PRIVATE KNIGHTS_TOUR_VERSION="${PROJECT_VERSION}")
# With the standard library built in, the program starts sooner and a package needs less.
include(CheckLinkerFlag)
check_linker_flag(CXX "-static-libstdc++;-static-libgcc" HAS_STATIC_RUNTIME)
if(HAS_STATIC_RUNTIME)
    target_link_options(knights_tour PRIVATE -static-libstdc++ -static-libgcc)
endif()
add_custom_command(TARGET knights_tour POST_BUILD
    COMMAND ${CMAKE_COMMAND} -E copy_if_different
            "${PROJECT_SOURCE_DIR}/data/access.txt" "$<TARGET_FILE_DIR:knights_tour>"
    VERBATIM)

install(TARGETS knights_tour DESTINATION bin)
install(FILES data/access.txt DESTINATION share/knights_tour)
install(FILES README.md DESTINATION share/doc/knights_tour)
set(CPACK_GENERATOR TGZ)
include(CPack)

add_subdirectory(tests/support EXCLUDE_FROM_ALL)
add_subdirectory(tests/benchmark EXCLUDE_FROM_ALL)
if(KNIGHTS_TOUR_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
