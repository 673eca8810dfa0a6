# A toolchain file for MinGW-w64. Set TRIPLET to x86_64-w64-mingw32 or i686-w64-mingw32.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_C_COMPILER ${TRIPLET}-gcc)
set(CMAKE_RC_COMPILER ${TRIPLET}-windres)
set(CMAKE_TRY_COMPILE_PLATFORM_VARIABLES TRIPLET)
set(CMAKE_EXE_LINKER_FLAGS_INIT "-static -s")
if(TRIPLET MATCHES "^i686")
    # SSE2 rounds as the 64-bit build does, so both derive the same findings from the same samples.
    set(CMAKE_C_FLAGS_INIT "-msse2 -mfpmath=sse")
    string(APPEND CMAKE_EXE_LINKER_FLAGS_INIT " -Wl,--large-address-aware")
endif()
