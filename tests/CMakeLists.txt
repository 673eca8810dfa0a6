find_library(CMOCKA_LIBRARY cmocka REQUIRED)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.c)
add_library(test_support STATIC ${support_sources})
target_include_directories(test_support PUBLIC support)
target_link_libraries(test_support PUBLIC waveprobe_cli waveprobe_work ${CMOCKA_LIBRARY})

# A test that exits with 77 is skipped: it lacks a driver, a tool or reference data.
#
# Tests run side by side, each on one core. These few rest on fine timings, or try a driver with
# all of its threads, so each has the machine to itself.
set(lone_tests cli.inside_a_core cli.intel_runtime cli.llvmpipe_waves cli.opengl_probes cli.opengl_waves
               cli.run_and_analyze cli.whole_suite faults.hd4870 faults.serial_queues faults.small_groups)
set(one_thread LP_NUM_THREADS=1 POCL_MAX_PTHREAD_COUNT=1 POCL_CPU_MAX_CU_COUNT=1 OCLGRIND_NUM_THREADS=1)

# Each test has its group as a label. Most of those that take long also have `slow`, and a plain
# scripts/test.sh leaves them out. It keeps a few, so that every probe runs, and each vendor's code is audited.
set(slow_tests cli.bisect cli.experiments cli.inside_a_core cli.intel_runtime cli.llvmpipe_waves
               cli.new_api cli.new_probe cli.opengl_waves cli.shared_output faults.compiled faults.described_cards
               faults.driver_search faults.failures faults.hd4870 faults.later_visits faults.limits
               faults.optional_kernels faults.quirks faults.real_drivers faults.sensors
               faults.serial_queues faults.small_groups faults.wave_modes)
set(quick_audits audit.gfx1100 audit.ptx audit.packing audit.opencl_1_0)

function(waveprobe_test name)
    add_test(NAME ${name} COMMAND ${ARGN})
    set(environment WAVEPROBE=$<TARGET_FILE:waveprobe> SOURCE=${PROJECT_SOURCE_DIR}
                    BUILD=${PROJECT_BINARY_DIR})
    if(name IN_LIST lone_tests)
        set_tests_properties(${name} PROPERTIES RUN_SERIAL ON)
    else()
        list(APPEND environment ${one_thread})
    endif()
    string(REGEX MATCH "^[a-z]+" labels ${name})
    if(name IN_LIST slow_tests OR (labels STREQUAL "audit" AND NOT name IN_LIST quick_audits))
        list(APPEND labels slow)
    endif()
    set_tests_properties(${name} PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 1500 LABELS "${labels}"
                                            ENVIRONMENT "${environment}")
endfunction()

file(GLOB unit_tests CONFIGURE_DEPENDS unit/*.c)
foreach(source IN LISTS unit_tests)
    get_filename_component(name ${source} NAME_WE)
    add_executable(test_${name} ${source})
    target_link_libraries(test_${name} PRIVATE waveprobe_bench test_support)
    if(NOT name STREQUAL "real_curves") # all of its tests need the shared data
        waveprobe_test(unit.${name} test_${name})
    endif()
endforeach()
foreach(name chips latency_inference real_curves)
    waveprobe_test(unit.${name}.shared_data test_${name} shared_data)
endforeach()

foreach(folder cli faults)
    file(GLOB scripts CONFIGURE_DEPENDS ${folder}/*.sh)
    foreach(script IN LISTS scripts)
        get_filename_component(name ${script} NAME_WE)
        waveprobe_test(${folder}.${name} bash ${script})
    endforeach()
endforeach()

set(audit ${CMAKE_CURRENT_SOURCE_DIR}/audit)
set(rocm_targets gfx802 gfx803 gfx900 gfx906 gfx908 gfx90a gfx942 gfx1010 gfx1030 gfx1100
                 gfx1100_wave64 gfx1151 gfx1201 gfx1201_wave64)
list(TRANSFORM rocm_targets PREPEND rocm_)
foreach(target cypress cayman tahiti gfx906 gfx1030 gfx1030_wave64 gfx1100 gfx1100_wave64 gfx1201 ptx
               sm_61 sm_90 ${rocm_targets} nvvm_sm_61 nvvm_sm_90 nvvm_sm_120
               mesa_cypress mesa_cayman aco_polaris10 aco_vega10 mesa_navi21 mesa_navi31 aco_navi31)
    waveprobe_test(audit.${target} bash ${audit}/machine_code.sh ${target})
endforeach()
foreach(target sm_89 gfx950)
    waveprobe_test(audit.${target} bash ${audit}/machine_code.sh ${target} matrix)
endforeach()
waveprobe_test(audit.mesa_pitcairn bash ${audit}/machine_code.sh mesa_pitcairn instructions occupancy)
foreach(name packing mesa_packing opencl_1_0 oclgrind mesa mesa_shaders)
    waveprobe_test(audit.${name} bash ${audit}/${name}.sh)
endforeach()
# The longest tests start first, so that no core is left idle at the end.
set_tests_properties(audit.mesa audit.oclgrind faults.failures PROPERTIES COST 1000)
add_executable(tiny_launches audit/tiny_launches.c)
target_link_libraries(tiny_launches PRIVATE waveprobe_opencl waveprobe_bench)
add_library(fresh_errno MODULE layer/fresh_errno.c)
target_compile_definitions(fresh_errno PRIVATE _GNU_SOURCE)
target_link_libraries(fresh_errno PRIVATE ${CMAKE_DL_LIBS})
add_executable(build_source audit/build_source.c)
target_link_libraries(build_source PRIVATE waveprobe_opencl waveprobe_bench)

# AMD's and NVIDIA's compiler libraries, where scripts/get_drivers.sh has installed them.
execute_process(COMMAND bash -c ". scripts/lib/drivers.sh && echo -n \"$DRIVERS\""
                WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} OUTPUT_VARIABLE drivers)
function(waveprobe_compiler_tool tool prefix header library)
    find_path(${tool}_INCLUDE_DIR ${header} PATHS ${drivers}/${prefix}/include NO_DEFAULT_PATH)
    find_library(${tool}_LIBRARY ${library} PATHS ${drivers}/${prefix}/lib NO_DEFAULT_PATH)
    if(${tool}_INCLUDE_DIR AND ${tool}_LIBRARY AND NOT WAVEPROBE_SANITIZE)
        add_executable(${tool} audit/${tool}.c)
        target_include_directories(${tool} SYSTEM PRIVATE ${${tool}_INCLUDE_DIR})
        target_link_libraries(${tool} PRIVATE waveprobe_base ${${tool}_LIBRARY})
    endif()
endfunction()
waveprobe_compiler_tool(amd_compile rocm amd_comgr/amd_comgr.h amd_comgr)
waveprobe_compiler_tool(nvvm_compile nvrtc/targets/x86_64-linux nvrtc.h nvrtc)

# Faulty drivers.
add_library(fault_layer MODULE layer/layer.c layer/queries.c layer/building.c layer/commands.c
            layer/replay.c)
target_link_libraries(fault_layer PRIVATE m)
add_library(egl_layer MODULE layer/egl_layer.c)
target_link_libraries(egl_layer PRIVATE ${CMAKE_DL_LIBS})
add_executable(wrong_pictures faults/wrong_pictures.c)
target_link_libraries(wrong_pictures PRIVATE waveprobe_opengl waveprobe_bench test_support)
waveprobe_test(faults.wrong_pictures wrong_pictures)
add_library(crashing_driver MODULE layer/crashing_driver.c)
add_library(relay_driver MODULE layer/relay_driver.c)
target_link_libraries(relay_driver PRIVATE ${CMAKE_DL_LIBS})
add_library(nvidia-ml SHARED layer/mock_nvml.c)
set_target_properties(nvidia-ml PROPERTIES SOVERSION 1 LIBRARY_OUTPUT_DIRECTORY nvml)

# waveprobe with other probes: kernels that real drivers are known to get wrong.
waveprobe_embed(${CMAKE_CURRENT_BINARY_DIR}/trial_files.c ${embedded_files}
                ${CMAKE_CURRENT_SOURCE_DIR}/trial/trial.cl)
add_executable(waveprobe_trial $<TARGET_OBJECTS:waveprobe_main> trial/trial.c
               ${CMAKE_CURRENT_BINARY_DIR}/trial_files.c)
target_link_libraries(waveprobe_trial PRIVATE waveprobe_cli)
add_executable(waveprobe_two_probes $<TARGET_OBJECTS:waveprobe_main> trial/two_probes.c ../bench/texture.c ../bench/geometry.c
               ${CMAKE_CURRENT_BINARY_DIR}/trial_files.c)
target_link_libraries(waveprobe_two_probes PRIVATE waveprobe_cli waveprobe_work)
add_dependencies(waveprobe_two_probes waveprobe_trial)
