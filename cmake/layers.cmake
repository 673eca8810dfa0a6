# waveprobe_layer(FOLDER [USES layer...]) makes the library waveprobe_<name>
# from a folder's sources, where the name is the folder's last part.
#
# A layer can include "<name>/file.h" only from itself and from the layers that it uses. To that
# end each layer has an include folder of its own in the build tree, with one line for each of its
# headers. An include that goes against the order of the layers therefore doesn't compile.
function(waveprobe_layer folder)
    cmake_parse_arguments(LAYER "" "ONLY" "USES" ${ARGN})
    get_filename_component(name ${folder} NAME)
    set(root ${PROJECT_SOURCE_DIR}/${folder})
    set(includes ${PROJECT_BINARY_DIR}/include/${name})

    file(GLOB_RECURSE headers CONFIGURE_DEPENDS RELATIVE ${root} ${root}/*.h)
    foreach(header IN LISTS headers)
        file(GENERATE OUTPUT ${includes}/${name}/${header} CONTENT "#include \"${root}/${header}\"\n")
    endforeach()

    file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} ${root}/*.c)
    if(LAYER_ONLY)
        list(FILTER sources INCLUDE REGEX ${LAYER_ONLY})
    else()
        list(FILTER sources EXCLUDE REGEX "/${other_system}/|/(main|without_headers)\\.c$")
    endif()
    list(TRANSFORM LAYER_USES PREPEND waveprobe_)
    add_library(waveprobe_${name} STATIC ${sources})
    target_include_directories(waveprobe_${name} PUBLIC ${includes})
    target_link_libraries(waveprobe_${name} PUBLIC ${LAYER_USES})
endfunction()

# A back end is a layer that is linked into every program, and whose headers no other layer gets.
# They reach it only through its table of operations (host/probe/backend.h).
#
# Further arguments are the folders of its API's headers. Where one was not found, only the files
# that need no header are built, and the program has no device of that API.
function(waveprobe_backend folder)
    get_filename_component(name ${folder} NAME)
    if("${ARGN}" MATCHES "NOTFOUND")
        message(WARNING "The headers of ${name} were not found, so the program will lack its probes. "
                        "docs/installing.md lists the packages.")
        waveprobe_layer(${folder} USES probe ONLY "/(source|reference_work|without_headers)\\.c$")
    else()
        waveprobe_layer(${folder} USES probe)
        target_include_directories(waveprobe_${name} SYSTEM PUBLIC ${ARGN})
    endif()
    target_link_libraries(waveprobe_probe INTERFACE $<LINK_ONLY:waveprobe_${name}>)
endfunction()
