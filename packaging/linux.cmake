# What `cmake --install` installs, and CPack's .deb of the same. scripts/package_linux.sh makes the tarballs.
include(GNUInstallDirs)
install(TARGETS waveprobe RUNTIME DESTINATION ${CMAKE_INSTALL_BINDIR})
install(FILES ${plot_scripts} DESTINATION ${CMAKE_INSTALL_DATADIR}/waveprobe)
install(FILES ${shared_plot_scripts} DESTINATION ${CMAKE_INSTALL_DATADIR}/waveprobe/lib)
install(FILES packaging/waveprobe.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES packaging/completion.sh RENAME waveprobe
        DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
install(FILES README.md CHANGELOG.md DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DOCDIR})

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The waveprobe project")
set(CPACK_PACKAGE_DESCRIPTION
    "Probes wavefront size, branch granularity, VLIW packing, caches and peak rates.\n"
    "Every timed kernel is checked. Results are CSV files, plots and an HTML report.")
string(REPLACE ";" "" CPACK_PACKAGE_DESCRIPTION "${CPACK_PACKAGE_DESCRIPTION}")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION utils)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# The loader is opened at run time, so the search for linked libraries misses it.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "ocl-icd-libopencl1 | libopencl1")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "gnuplot-nox | gnuplot, pocl-opencl-icd | opencl-icd, libegl1")
include(CPack)
