add_executable(library_tests)
wits_sources(library_tests ${CMAKE_CURRENT_SOURCE_DIR} EXCEPT pipe.cpp)
target_include_directories(library_tests PRIVATE ..)
target_compile_options(library_tests PRIVATE -O0)
target_link_libraries(library_tests PRIVATE wits::static GTest::gmock_main)
if(WITS_SANITIZE STREQUAL "thread")
    # The tests have their own operator new, and TSan's cannot be replaced. Linking as C leaves that one out, and TSan
    # still sees each malloc.
    target_link_options(library_tests PRIVATE --driver-mode=gcc)
    target_link_libraries(library_tests PRIVATE stdc++ m)
endif()
add_test(NAME library COMMAND library_tests --gtest_brief=1)

# For tests/tools/same_replies.py.
add_executable(wits_pipe pipe.cpp)
target_link_libraries(wits_pipe PRIVATE wits::wits)
