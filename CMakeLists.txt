cmake_minimum_required(VERSION 3.16)
project(waveprobe VERSION 0.2.0 LANGUAGES C
        DESCRIPTION "OpenCL micro-benchmarks that find out how a GPU is built")

option(WAVEPROBE_TESTS "Build the tests (needs cmocka)" OFF)
option(WAVEPROBE_STRICT "Treat compiler warnings as errors" OFF)
option(WAVEPROBE_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

if(WIN32)
    set(other_system posix)
    add_compile_definitions(_WIN32_WINNT=0x0601 __USE_MINGW_ANSI_STDIO=1 CJSON_HIDE_SYMBOLS)
else()
    set(other_system windows)
    add_compile_definitions(_XOPEN_SOURCE=700 $<$<PLATFORM_ID:Darwin>:_DARWIN_C_SOURCE>)
endif()
add_compile_definitions(WAVEPROBE_VERSION="${PROJECT_VERSION}")
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wformat=2 -Wcast-qual -Wvla
                    -Wstrict-prototypes -Wmissing-prototypes -Wwrite-strings -Wundef)
# Fused arithmetic rounds differently, and every processor must derive the same findings.
add_compile_options(-ffp-contract=off)
if(MINGW)
    add_compile_options(-Wno-float-conversion) # its own isnan() sets this off
endif()
if(WAVEPROBE_STRICT)
    add_compile_options(-Werror)
endif()

if(WAVEPROBE_SANITIZE)
    set(sanitizers -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
    add_compile_options(${sanitizers} -g -O1)
    add_link_options(${sanitizers})
endif()

find_path(OPENCL_INCLUDE_DIR CL/cl.h)
find_path(OPENGL_INCLUDE_DIR GL/glcorearb.h)
if(NOT WIN32)
    find_path(EGL_INCLUDE_DIR EGL/eglext.h)
endif()
find_path(CSV_INCLUDE_DIR csv.h)
find_library(CSV_LIBRARY csv)
find_path(CJSON_INCLUDE_DIR cjson/cJSON.h)
find_library(CJSON_LIBRARY cjson)
if((NOT OPENCL_INCLUDE_DIR AND "${OPENGL_INCLUDE_DIR}${EGL_INCLUDE_DIR}" MATCHES "NOTFOUND") OR
   NOT CSV_INCLUDE_DIR OR NOT CSV_LIBRARY OR NOT CJSON_INCLUDE_DIR OR NOT CJSON_LIBRARY)
    message(FATAL_ERROR "The Khronos headers, libcsv and cJSON are needed. On Debian and Ubuntu: "
                        "apt install opencl-c-headers libegl-dev libcsv-dev libcjson-dev")
endif()

# Kernels, tables and plot scripts are built in, so the executable works from any folder.
file(GLOB kernel_files CONFIGURE_DEPENDS kernels/*.cl kernels/*.h kernels/*.glsl bench/data/*.csv
     host/report/html/*.css)
file(GLOB plot_scripts CONFIGURE_DEPENDS scripts/*.gp)
file(GLOB shared_plot_scripts CONFIGURE_DEPENDS scripts/lib/*.gp)
function(waveprobe_embed output)
    string(REPLACE ";" "|" files "${ARGN}")
    add_custom_command(
        OUTPUT ${output}
        COMMAND ${CMAKE_COMMAND} -DOUTPUT=${output} -DFILES=${files}
                -P ${PROJECT_SOURCE_DIR}/cmake/embed.cmake
        DEPENDS ${ARGN} ${PROJECT_SOURCE_DIR}/cmake/embed.cmake
        VERBATIM)
endfunction()
set(embedded_files ${kernel_files} ${plot_scripts} ${shared_plot_scripts})
waveprobe_embed(${PROJECT_BINARY_DIR}/embedded_files.c ${embedded_files})

include(cmake/layers.cmake)
waveprobe_layer(host/base)
waveprobe_layer(host/results USES base)
waveprobe_layer(host/probe USES results)
waveprobe_backend(host/opencl ${OPENCL_INCLUDE_DIR})
waveprobe_backend(host/opengl ${OPENGL_INCLUDE_DIR} ${EGL_INCLUDE_DIR})
waveprobe_layer(host/catalogue USES probe)
waveprobe_layer(host/reduce USES catalogue)
waveprobe_layer(host/engine USES reduce)
waveprobe_layer(host/runs USES reduce)
waveprobe_layer(host/compare USES runs)
waveprobe_layer(host/worker USES engine)
waveprobe_layer(host/runner USES worker runs)
waveprobe_layer(host/versus USES runner compare)
waveprobe_layer(host/report/format USES runs)
waveprobe_layer(host/report/chart USES format)
waveprobe_layer(host/report/picture USES format)
waveprobe_layer(host/report/summary USES format)
waveprobe_layer(host/report/plot USES chart picture)
waveprobe_layer(host/report/listing USES chart)
waveprobe_layer(host/report/html USES picture summary listing compare)
waveprobe_layer(host/report/changes USES html)
waveprobe_layer(host/cli USES versus plot changes)
waveprobe_layer(bench/fit USES results)
waveprobe_layer(bench/work USES probe)

add_custom_target(commit COMMAND ${CMAKE_COMMAND} -DSOURCE=${PROJECT_SOURCE_DIR}
                  -DOUTPUT=${PROJECT_BINARY_DIR}/commit.h -P ${PROJECT_SOURCE_DIR}/cmake/commit.cmake
                  BYPRODUCTS commit.h VERBATIM)
add_dependencies(waveprobe_base commit)
target_include_directories(waveprobe_base PRIVATE ${PROJECT_BINARY_DIR})
target_link_libraries(waveprobe_base PUBLIC ${CMAKE_DL_LIBS} m $<$<PLATFORM_ID:Windows>:shlwapi>)
target_include_directories(waveprobe_base SYSTEM PUBLIC ${CJSON_INCLUDE_DIR})
target_link_libraries(waveprobe_base PUBLIC ${CJSON_LIBRARY})
target_include_directories(waveprobe_results SYSTEM PRIVATE ${CSV_INCLUDE_DIR})
target_link_libraries(waveprobe_results PRIVATE ${CSV_LIBRARY})

# The host only declares the list of probes and the built-in files. This library defines both, and
# a test may bring its own in their place.
file(GLOB probe_sources CONFIGURE_DEPENDS bench/*.c)
add_library(waveprobe_bench OBJECT ${probe_sources} ${PROJECT_BINARY_DIR}/embedded_files.c)
target_link_libraries(waveprobe_bench PUBLIC waveprobe_work waveprobe_fit)

add_library(waveprobe_main OBJECT host/cli/main.c)
target_link_libraries(waveprobe_main PRIVATE waveprobe_cli)

add_executable(waveprobe $<TARGET_OBJECTS:waveprobe_main>)
target_link_libraries(waveprobe PRIVATE waveprobe_cli waveprobe_bench)

add_executable(native_limits EXCLUDE_FROM_ALL scripts/benchmark/native_limits.c)
target_compile_options(native_limits PRIVATE -O2 -march=native -ffp-contract=fast)
target_link_libraries(native_limits PRIVATE pthread)

include(packaging/linux.cmake)

if(WAVEPROBE_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
