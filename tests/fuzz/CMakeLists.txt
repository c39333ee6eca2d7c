# The fuzzers' targets. Any compiler replays the inputs that are kept; scripts/slow.d/fuzz looks for more.
add_library(fuzz_targets STATIC)
wits_sources(fuzz_targets ${CMAKE_CURRENT_SOURCE_DIR} ALONE json.cpp EXCEPT fuzzer.cpp replay.cpp)
target_include_directories(fuzz_targets PUBLIC . .. ${PROJECT_SOURCE_DIR}/protocol/library)
target_compile_definitions(fuzz_targets PUBLIC WITS_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(fuzz_targets PUBLIC server INTERFACE $<TARGET_OBJECTS:library>)

add_executable(fuzz_replay replay.cpp)
target_link_libraries(fuzz_replay PRIVATE fuzz_targets)
add_test(NAME fuzz_replay COMMAND fuzz_replay)

if(WITS_SANITIZE STREQUAL "address")
    target_compile_options(agents PRIVATE -fsanitize=fuzzer-no-link)
    target_compile_options(authoring PRIVATE -fsanitize=fuzzer-no-link)
    target_compile_options(protocol PRIVATE -fsanitize=fuzzer-no-link)
    target_compile_options(library PRIVATE -fsanitize=fuzzer-no-link)
    target_compile_options(server PRIVATE -fsanitize=fuzzer-no-link)
    add_executable(wits_fuzz fuzzer.cpp)
    target_link_libraries(wits_fuzz PRIVATE fuzz_targets)
    target_link_options(wits_fuzz PRIVATE -fsanitize=fuzzer)
    set_source_files_properties(json.cpp PROPERTIES COMPILE_OPTIONS -fno-sanitize=undefined)  # it is mostly nlohmann's
else()
    target_compile_options(fuzz_targets PRIVATE -O0)
endif()
