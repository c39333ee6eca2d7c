add_library(agents STATIC)
wits_sources(agents ${CMAKE_CURRENT_SOURCE_DIR})
target_include_directories(agents PUBLIC .)
target_link_libraries(agents PUBLIC fmt::fmt)
