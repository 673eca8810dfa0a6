#!/usr/bin/env bash
# Holds waveprobe to its targets on a GPU, unattended, and packs all that it saw into one file.
# It needs no compiler, network or gnuplot. Usage: scripts/gpu_check.sh [OUTPUT.tar.gz]
#   WAVEPROBE  the program, if it isn't build/waveprobe
#   CLPEAK     clpeak 2 or later, if it isn't on PATH
#   DEVICE     what to give to -d, if the best GPU won't do
set -euo pipefail
SOURCE=$(cd "$(dirname "$0")/.." && pwd)
archive=$(realpath -m "${1:-gpu-check.tar.gz}")
if [[ -e $archive ]]; then
    echo "$archive exists: name a new file" >&2
    exit 2
fi
WAVEPROBE=$(realpath "${WAVEPROBE:-$SOURCE/build/waveprobe}")
clpeak=$(command -v "${CLPEAK:-clpeak}") && clpeak=$(realpath "$clpeak") || clpeak=
# shellcheck source=scripts/benchmark/common.sh
. "$SOURCE/scripts/benchmark/common.sh"
mkdir gpu-check && cd gpu-check
trap 'tar -czf "$archive" -C "$WORK" gpu-check && echo "Everything is in $archive"; finish' EXIT

# A container often has NVIDIA's library, but no file that names it to the loader.
if ! "$WAVEPROBE" devices --csv 2>/dev/null | grep ',GPU,' >/dev/null; then
    library=$(find /usr/lib* /usr/local/nvidia -name libnvidia-opencl.so.1 -print -quit 2>/dev/null || true)
    if [[ -n $library ]]; then
        mkdir "$WORK/vendors" && echo "$library" >"$WORK/vendors/nvidia.icd"
        export OCL_ICD_VENDORS=$WORK/vendors
    fi
fi
"$WAVEPROBE" devices | tee devices.txt

# run FOLDER ARGUMENT...: a failure is counted from the findings.
run() {
    "$WAVEPROBE" run ${DEVICE:+-d "$DEVICE"} -o "$@" >"$1.txt" 2>&1 || true
}

# share FINDING PER-CLOCK: of what the units can do at the clock that was measured under load.
share() {
    calculate "$(finding suite "$1" | grep . || echo 0) * 1000 / ($2 * $units * $mhz)"
}

check_hopper() {
    local units mhz pair
    for pair in wavefront.size{,_by_scalar_work}:32 branch.granularity:32 vliw.width:1 lds.banks:32 \
        occupancy.{"units:$(property suite compute_units)",items_per_unit:2048,registers:32} \
        lines.{line_size:128,fetch_size:32}; do
        target "${pair%:*}" "$(finding suite "${pair%:*}")" "x == ${pair#*:}"
    done
    target lds.conflict_penalty "$(finding suite lds.conflict_penalty)" 'x >= 27 && x <= 37'
    target fp64.ratio "$(finding suite fp64.ratio)" 'x >= 1.8 && x <= 2.2'
    target "FP32 latency in cycles" "$(finding suite instructions.fp32_latency_cycles)" 'x >= 3.8 && x <= 4.4'
    units=$(property suite compute_units)
    mhz=$(awk -F, '$1 == "clock" { print $4 }' sustained/sustained.csv | highest)
    target "the clock under load, MHz" "$mhz" 'x > 0'
    [[ -n $mhz ]] || return 0
    target "instructions.clock, against that" "$(finding suite instructions.clock)" "x >= 0.9 * $mhz && x <= 1.03 * $mhz"
    target "FP32 over 128 lanes x 2 x clock" "$(share fp64.fp32_rate 256)" 'x >= 0.97'
    target "FP64 over 64 lanes x 2 x clock" "$(share fp64.fp64_rate 128)" 'x >= 0.97'
    target "LDS read over 128 bytes a clock" "$(share lds.read_bandwidth 128)" 'x >= 0.95'
}

check_against_clpeak() {
    local theirs
    target "clpeak's seconds" "$(seconds "$clpeak" --opencl --csv-file clpeak1.csv)" 'x > 0'
    theirs=$(clpeak_best "$(property suite device_name)" global_memory_bandwidth '.*')
    target "memory read in GB/s, against clpeak's" "$(finding suite bandwidth.read)" "x >= ${theirs:-1e99}"
}

check() {
    target "the whole suite, seconds" "$(seconds run suite)" 'x <= 90'
    run sustained sustained --duration 15
    target "the kind of device" "$(property suite device_type)" 'x == "GPU"'
    target "failed points and findings" "$(cat {suite,sustained}/*.csv | grep -c ',failed,')" 'x == 0'
    target "findings at odds with the documented values" \
        "$(grep -cE ',(differs|above limit),' suite/findings.csv)" 'x == 0'
    [[ $(property suite architecture) != Hopper ]] || check_hopper
    if [[ -n $clpeak ]]; then
        check_against_clpeak
    else
        echo "clpeak is not installed, so it is left out"
    fi
}

check >targets.txt
cat targets.txt
