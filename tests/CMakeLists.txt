find_library(CMOCKA_LIBRARY cmocka REQUIRED)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.c)
add_library(test_support STATIC ${support_sources})
target_include_directories(test_support PUBLIC support)
target_link_libraries(test_support PUBLIC waveprobe_core ${CMOCKA_LIBRARY})

# A test that exits with 77 is skipped: it lacks a driver, a tool or reference data.
function(waveprobe_test name)
    add_test(NAME ${name} COMMAND ${ARGN})
    set_tests_properties(${name} PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 1500 ENVIRONMENT
        "WAVEPROBE=$<TARGET_FILE:waveprobe>;SOURCE=${PROJECT_SOURCE_DIR};BUILD=${PROJECT_BINARY_DIR}")
endfunction()

file(GLOB unit_tests CONFIGURE_DEPENDS unit/*.c)
foreach(source IN LISTS unit_tests)
    get_filename_component(name ${source} NAME_WE)
    add_executable(test_${name} ${source})
    target_link_libraries(test_${name} PRIVATE waveprobe_probes test_support)
    waveprobe_test(unit.${name} test_${name})
endforeach()

file(GLOB cli_tests CONFIGURE_DEPENDS cli/*.sh)
foreach(script IN LISTS cli_tests)
    get_filename_component(name ${script} NAME_WE)
    waveprobe_test(cli.${name} bash ${script})
endforeach()
