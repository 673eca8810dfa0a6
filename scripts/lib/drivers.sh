# shellcheck shell=bash
# For the tests and benchmarks: CPU drivers whose true answers are known, and reading results.
# Kernel caches go below $CACHES. Conda-forge's drivers are looked for below $WAVEPROBE_DRIVERS.

DRIVERS=${WAVEPROBE_DRIVERS:-${XDG_CACHE_HOME:-${HOME:-}/.cache}/waveprobe-drivers}

# on_pocl COMMAND...
on_pocl() {
    OCL_ICD_VENDORS=pocl.icd POCL_CACHE_DIR=$CACHES/pocl "$@"
}

# on_llvmpipe LANES COMMAND...: Mesa's cache ignores the width, so each width has its own.
on_llvmpipe() {
    mkdir -p "$CACHES"
    OCL_ICD_VENDORS=rusticl.icd RUSTICL_ENABLE=llvmpipe LP_NATIVE_VECTOR_WIDTH=$(($1 * 32)) \
        MESA_SHADER_CACHE_DIR=$CACHES/mesa$1 "${@:2}"
}

# on_renderer NAME COMMAND...: OpenGL on softpipe, or on llvmpipe with that many lanes, and no OpenCL.
on_renderer() {
    local settings=(GALLIUM_DRIVER=softpipe)
    mkdir -p "$CACHES"
    [[ $1 == softpipe ]] || settings=(LP_NATIVE_VECTOR_WIDTH=$(($1 * 32)) "MESA_SHADER_CACHE_DIR=$CACHES/mesa$1")
    env -u WAVEPROBE_OPENGL_LIBRARY WAVEPROBE_OPENCL_LIBRARY=none "${settings[@]}" "${@:2}"
}

# on_conda NAME COMMAND...
on_conda() {
    OCL_ICD_VENDORS=$DRIVERS/$1/etc/OpenCL/vendors POCL_CACHE_DIR=$CACHES/$1 "${@:2}"
}

# on_intel LANES COMMAND...
on_intel() {
    CL_CONFIG_CPU_VECTORIZER_MODE=$1 on_conda intel "${@:2}"
}

# property RUN KEY
property() {
    sed -n "s/^$2,\"\?\([^\"]*\)\"\?$/\1/p" "$1/run.csv"
}

# finding RUN PROBE.FINDING [COLUMN]: the value, or another of the columns before the note.
finding() {
    awk -F, -v name="$2" -v column="${3:-3}" '$1 "." $2 == name { print $column }' "$1/findings.csv"
}
