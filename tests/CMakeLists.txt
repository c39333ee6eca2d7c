find_package(GTest REQUIRED)

# One program per layer, so that a layer is tested without those above it.
foreach(layer agents protocol server)
    if(NOT EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/${layer})
        continue()
    endif()
    add_executable(${layer}_tests)
    wits_sources(${layer}_tests ${CMAKE_CURRENT_SOURCE_DIR}/${layer})
    target_include_directories(${layer}_tests PRIVATE .)
    target_compile_options(${layer}_tests PRIVATE -O0)  # the code under test is optimised; its tests need not be
    target_compile_definitions(${layer}_tests PRIVATE WITS_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
    target_link_libraries(${layer}_tests PRIVATE ${layer} GTest::gmock_main)
    add_test(NAME ${layer} COMMAND ${layer}_tests --gtest_brief=1)
endforeach()
