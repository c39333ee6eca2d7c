find_package(GTest REQUIRED)

# One program per layer. The tests of `agents` write their packs in YAML, so they link `authoring` too.
foreach(layer agents authoring protocol server)
    add_executable(${layer}_tests)
    wits_sources(${layer}_tests ${CMAKE_CURRENT_SOURCE_DIR}/${layer})
    target_include_directories(${layer}_tests PRIVATE .)
    target_compile_options(${layer}_tests PRIVATE -O0)  # the code under test is optimised; its tests need not be
    target_compile_definitions(${layer}_tests PRIVATE WITS_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
    target_link_libraries(${layer}_tests PRIVATE ${layer} authoring GTest::gmock_main)
    add_test(NAME ${layer} COMMAND ${layer}_tests --gtest_brief=1)
endforeach()

include(${PROJECT_SOURCE_DIR}/cmake/doc_examples.cmake)
wits_doc_examples(authoring_tests extending)

add_subdirectory(fuzz)
add_subdirectory(library)

# Each end-to-end file is a test of its own, run against the real binary.
# The system's Python comes first, since it is the one that has Debian's python3-* packages.
find_program(Python3_EXECUTABLE python3 PATHS /usr/bin NO_DEFAULT_PATH)
if(NOT Python3_EXECUTABLE)
    unset(Python3_EXECUTABLE CACHE)
endif()
find_package(Python3 3.11 REQUIRED COMPONENTS Interpreter)
file(GLOB scripts CONFIGURE_DEPENDS e2e/test_*.py)
foreach(script IN LISTS scripts)
    cmake_path(GET script STEM module)
    string(REGEX REPLACE "^test_" "e2e." name ${module})
    add_test(NAME ${name} COMMAND Python3::Interpreter -m unittest --verbose ${module}
        WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/e2e)
    set_tests_properties(${name} PROPERTIES
        ENVIRONMENT "WITS=$<TARGET_FILE:wits>"
        FAIL_REGULAR_EXPRESSION "Ran 0 tests")
endforeach()

# The inspector, in Chromium. scripts/test installs what it needs.
file(GLOB scripts CONFIGURE_DEPENDS inspector/*.test.js)
foreach(script IN LISTS scripts)
    cmake_path(GET script STEM name)
    add_test(NAME inspector.${name} COMMAND node ${script} WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/inspector)
    set_tests_properties(inspector.${name} PROPERTIES ENVIRONMENT "WITS=$<TARGET_FILE:wits>")
endforeach()

# Speed is measured and not tested, so scripts/bench builds this, and nothing else does.
find_package(benchmark QUIET)
if(benchmark_FOUND)
    add_executable(wits_bench EXCLUDE_FROM_ALL)
    wits_sources(wits_bench ${CMAKE_CURRENT_SOURCE_DIR}/bench)
    target_include_directories(wits_bench PRIVATE .)
    target_compile_definitions(wits_bench PRIVATE WITS_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
    target_link_libraries(wits_bench PRIVATE authoring benchmark::benchmark_main)
endif()

# The load generator, which measures the real server. scripts/load builds it.
add_executable(wits_load EXCLUDE_FROM_ALL)
wits_sources(wits_load ${CMAKE_CURRENT_SOURCE_DIR}/load)
target_include_directories(wits_load PRIVATE .)
target_compile_definitions(wits_load PRIVATE WITS_PROGRAM="$<TARGET_FILE:wits>")
target_link_libraries(wits_load PRIVATE wits::static Boost::headers fmt::fmt simdjson::simdjson)
