#!/usr/bin/env bash
# What the probes find of the processor itself is what the system says, and kernels are built ahead.
# shellcheck source=tests/support/cli.sh
. "$SOURCE/tests/support/cli.sh"

until_answered line lines.line_size exits 0 on_pocl "$WAVEPROBE" run lines --quick -o line
is line lines.line_size "$(getconf LEVEL1_DCACHE_LINESIZE)"

until_answered one occupancy.units \
    exits 0 on_pocl env POCL_MAX_PTHREAD_COUNT=1 POCL_CPU_MAX_CU_COUNT=1 "$WAVEPROBE" run occupancy --quick -o one
is one occupancy.units 1
lacks one/run.csv POCL_AFFINITY

if on_llvmpipe 8 "$WAVEPROBE" devices >/dev/null 2>&1; then
    until_answered mesa occupancy.units \
        exits 0 on_llvmpipe 8 env LP_NUM_THREADS=1 "$WAVEPROBE" run occupancy --quick -o mesa
    is mesa occupancy.units 1
fi

# Two builders share the kernels between them, and leave the run itself nothing to compile.
exits 0 on_pocl "$WAVEPROBE" run launch --quick -o named
name=$(property named device_name)
built() {
    find "$1" -name '*.so' | wc -l
}
build_share() {
    exits 0 on_pocl "$WAVEPROBE" worker build 0 0 "$name" 0 "$1" 2 atomics texture
}
CACHES=$WORK/ahead
build_share 0
first=$(built ahead)
build_share 1
both=$(built ahead)
((first > 0 && both > first)) || fail "the builders made $first and $((both - first)) kernels"
exits 0 on_pocl "$WAVEPROBE" run atomics texture --quick -o after
same "$(built ahead)" "$both" "the count of compiled kernels after the run"
