find_package(Threads REQUIRED)

include(${PROJECT_SOURCE_DIR}/cmake/embed.cmake)

# Beast and Asio are compiled only as the unit of http/, and in the files that stand alone. So is CLI11, in parse.cpp.
add_library(server STATIC)
set(left_out main.cpp)
if(WITS_POSTGRESQL)
    find_package(PostgreSQL REQUIRED)
    target_link_libraries(server PUBLIC PostgreSQL::PostgreSQL)
    target_compile_definitions(server PUBLIC WITS_POSTGRESQL)
else()
    list(APPEND left_out store/postgresql/client.cpp store/postgresql/postgresql_store.cpp)
endif()
wits_sources(server ${CMAKE_CURRENT_SOURCE_DIR} ALONE cli/parse.cpp model/web_client.cpp store/side_connections.cpp
    EXCEPT ${left_out})
wits_embed(server configs/* protocol/openapi.yaml clients/lua/wits.lua clients/dst/mod/* clients/luanti/mod/*
    server/inspector/*.html server/inspector/*.css server/inspector/*.js server/inspector/*.svg)
target_include_directories(server PUBLIC .)
target_compile_definitions(server PRIVATE WITS_VERSION="${PROJECT_VERSION}")
target_link_libraries(server
    PUBLIC protocol Threads::Threads
    PRIVATE Boost::headers CLI11::CLI11 spdlog::spdlog SQLite::SQLite3 ZLIB::ZLIB)
# For a language model at an https address. A static glibc cannot look up the names of hosts either.
if(NOT WITS_SOURCES AND NOT WIN32)
    find_package(OpenSSL QUIET)
endif()
if(OpenSSL_FOUND)
    target_link_libraries(server PRIVATE OpenSSL::SSL)
    set_source_files_properties(model/web_client.cpp PROPERTIES COMPILE_DEFINITIONS WITS_TLS)
elseif(WITS_SOURCES AND NOT WIN32)
    set_source_files_properties(model/web_client.cpp PROPERTIES COMPILE_DEFINITIONS WITS_NO_HOST_NAMES)
endif()
# It saves a seventh of the CPU over glibc's malloc. The sanitizers bring an allocator of their own.
if(LINUX AND NOT WITS_SOURCES AND NOT WITS_SANITIZE)
    find_library(JEMALLOC_LIBRARY jemalloc)
endif()
if(JEMALLOC_LIBRARY)
    target_link_libraries(server PRIVATE ${JEMALLOC_LIBRARY})
    set_source_files_properties(platform/posix.cpp PROPERTIES COMPILE_DEFINITIONS WITS_JEMALLOC)
endif()
if(WIN32)
    target_compile_definitions(server PRIVATE _WIN32_WINNT=0x0A00)
    target_link_libraries(server PRIVATE advapi32 mswsock shell32 ws2_32)
endif()

add_executable(wits main.cpp)
target_link_libraries(wits PRIVATE server)
