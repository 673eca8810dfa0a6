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

    # The longest loops give wrong output here if their exits are nested more than 80 deep.
    exits 0 on_llvmpipe 8 "$WAVEPROBE" run icache -o nested
    has nested/icache.csv loop,14336,
    lacks nested/icache.csv ,failed,
fi

# A builder takes the programs that no other has claimed, and leaves the run nothing to compile.
built() {
    find "$1" -name '*.so' | wc -l
}
build() {
    exits 0 on_pocl "$WAVEPROBE" worker build --device_name="$(property one device_name)" --claims_folder="$1" \
        --probes='fp64 atomics'
}
CACHES=$WORK/ahead
mkdir -p taken/{1,2} free
build taken
some=$(built ahead)
build free
all=$(built ahead)
((some > 0 && all > some)) || fail "the builders made $some and $((all - some)) kernels"
exits 0 on_pocl env POCL_MAX_PTHREAD_COUNT=1 POCL_CPU_MAX_CU_COUNT=1 "$WAVEPROBE" run fp64 atomics --quick -o after
same "$(built ahead)" "$all" "the count of compiled kernels after the run"

# The eight shapes of fp64 share one program.
same "$(find ahead -name probe_7 | wc -l)" 1 "the count of programs with eight kernels"

# Builders start though the system's count of idle time is all zeros, as in some sandboxes.
if (($(nproc) > 1)); then
    printf 'cpu%s 0 0 0 0 0\n' '' 0 1 >zeros
    WAVEPROBE_PROC_STAT=$WORK/zeros on_pocl env -u POCL_MAX_PTHREAD_COUNT -u POCL_CPU_MAX_CU_COUNT \
        "$WAVEPROBE" run launch --quick -o sandboxed >out 2>err &
    seen=
    while kill -0 $! 2>/dev/null; do
        ! pgrep -f 'waveprobe worker build' >/dev/null || seen=1
    done
    wait $!
    [[ -n $seen ]] || fail "no builder started"
fi
