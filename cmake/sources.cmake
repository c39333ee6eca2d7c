# wits_sources(TARGET DIR [ALONE file...] [EXCEPT file...])
#
# Gives TARGET every .cpp under DIR, and the project's warnings. Each folder is compiled as one unit, apart from the
# files listed after ALONE: those that pull in a heavy library which their neighbours should not wait for.
function(wits_sources target dir)
    cmake_parse_arguments(PARSE_ARGV 2 arg "" "" "ALONE;EXCEPT")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${dir} ${dir}/*.cpp)
    foreach(source IN LISTS sources)
        if(source IN_LIST arg_EXCEPT)
            continue()
        endif()
        target_sources(${target} PRIVATE ${dir}/${source})
        if(NOT source IN_LIST arg_ALONE)
            cmake_path(GET source PARENT_PATH folder)
            string(MAKE_C_IDENTIFIER "${target}_${folder}" group)
            set_source_files_properties(${dir}/${source} PROPERTIES UNITY_GROUP ${group})
        endif()
    endforeach()
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${WITS_UNITY} UNITY_BUILD_MODE GROUP)
    # Designated initialisers leave out the fields that keep their defaults. GCC 12 reports overlaps that are
    # not there inside std::string, and takes each included .cpp of a unit for a header.
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow -Werror -Wno-missing-field-initializers
        $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict -Wno-subobject-linkage>)
endfunction()
