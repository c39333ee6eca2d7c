# The targets of libraries.cmake, from the headers and Debian source packages in WITS_SOURCES: see scripts/sources.sh.
enable_language(C)

function(wits_library name alias)
    cmake_parse_arguments(PARSE_ARGV 2 arg "" "" "SOURCES;INCLUDE;DEFINE")
    if(arg_SOURCES)
        list(TRANSFORM arg_SOURCES PREPEND ${WITS_SOURCES}/)
        file(GLOB sources ${arg_SOURCES})
        add_library(${name} STATIC ${sources})
        set(scope PUBLIC)
    else()
        add_library(${name} INTERFACE)
        set(scope INTERFACE)
    endif()
    list(TRANSFORM arg_INCLUDE PREPEND ${WITS_SOURCES}/)
    target_include_directories(${name} SYSTEM ${scope} ${arg_INCLUDE})
    target_compile_definitions(${name} ${scope} ${arg_DEFINE})
    add_library(${alias} ALIAS ${name})
endfunction()

wits_library(boost Boost::headers INCLUDE headers)
wits_library(cli11 CLI11::CLI11 INCLUDE headers)
wits_library(nlohmann nlohmann_json::nlohmann_json INCLUDE headers)
wits_library(spdlog spdlog::spdlog INCLUDE headers DEFINE SPDLOG_FMT_EXTERNAL)
wits_library(fmt fmt::fmt SOURCES fmtlib/src/format.cc INCLUDE fmtlib/include)
wits_library(sqlite SQLite::SQLite3 SOURCES sqlite3/amalgamation/sqlite3.c INCLUDE sqlite3/amalgamation
    DEFINE SQLITE_OMIT_LOAD_EXTENSION)
wits_library(yaml-cpp yaml-cpp::yaml-cpp SOURCES yaml-cpp/src/*.cpp INCLUDE yaml-cpp/include DEFINE YAML_CPP_STATIC_DEFINE)
wits_library(simdjson simdjson::simdjson SOURCES simdjson/src/simdjson.cpp INCLUDE simdjson/include simdjson/src)
if(WIN32)
    # No AVX: on Windows, GCC does not align the stack for it.
    target_compile_definitions(simdjson PUBLIC SIMDJSON_IMPLEMENTATION_HASWELL=0 SIMDJSON_IMPLEMENTATION_ICELAKE=0)
else()
    target_compile_definitions(sqlite PRIVATE HAVE_FDATASYNC HAVE_USLEEP)
endif()

# Debian has this one as a static library, for Windows too.
set(ZLIB_USE_STATIC_LIBS ON)
find_package(ZLIB REQUIRED)
