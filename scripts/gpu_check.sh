#!/usr/bin/env bash
# Holds waveprobe to its targets on a GPU, unattended, and packs all that it saw into one file.
# It needs no compiler, network or gnuplot, only the program, lib/drivers.sh and benchmark/common.sh.
# It exits with 0 only if it ran to its end and met every target.
# Usage: scripts/gpu_check.sh [OUTPUT.tar.gz]
#   WAVEPROBE  the program, if it isn't beside this script or its folder, or in bin/ or build/
#   CLPEAK     clpeak 2 or later, if it isn't on PATH
#   DEVICE     what to give to -d, if the best GPU won't do
set -euo pipefail
scripts=$(cd "$(dirname "$0")" && pwd)
SOURCE=${scripts%/*}
archive=$(readlink -m "${1:-gpu-check.tar.gz}")
if [[ -e $archive ]]; then
    echo "$archive exists: name a new file" >&2
    exit 2
fi
for program in {"$scripts","$SOURCE"}/waveprobe{"-$(uname -m)",} "$SOURCE"/{bin,build}/waveprobe \
    "$SOURCE/build-linux/waveprobe-$(uname -m)"; do
    [[ ! -f $program ]] || : "${WAVEPROBE:=$program}"
done
if ! program=$(command -v "${WAVEPROBE:-waveprobe}") || [[ ! -x $program ]]; then
    echo "Found no program to run: name it in WAVEPROBE, and make it executable" >&2
    exit 2
fi
WAVEPROBE=$(readlink -f "$program")
clpeak=$(command -v "${CLPEAK:-clpeak}") && clpeak=$(readlink -f "$clpeak") || clpeak=
# shellcheck source=scripts/benchmark/common.sh
. "$scripts/benchmark/common.sh"
mkdir gpu-check && cd gpu-check

pack() {
    local status=$?
    [[ ! -e targets.txt ]] || cat targets.txt
    ((status == 0)) || echo "The check stopped before its end" >&2
    tar -czf "$archive" -C "$WORK" gpu-check && echo "Everything is in $archive" || status=1
    finish $status
}
trap pack EXIT
trap 'exit 1' HUP INT TERM

"$WAVEPROBE" devices 2>&1 | tee devices.txt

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
        pixels.wave_size:32 vertices.granularity:32 \
        occupancy.{"units:$(property suite compute_units)",items_per_unit:2048,registers:32} \
        lines.{line_size:128,fetch_size:32}; do
        target "${pair%:*}" "$(finding suite "${pair%:*}")" "x == ${pair#*:}"
    done
    target lds.conflict_penalty "$(finding suite lds.conflict_penalty)" 'x >= 27 && x <= 37'
    target fp64.ratio "$(finding suite fp64.ratio)" 'x >= 1.8 && x <= 2.2'
    target "FP32 latency in cycles" "$(finding suite instructions.fp32_latency_cycles)" 'x >= 3.8 && x <= 4.4'
    target "integer addition in cycles" "$(finding suite instructions.int_add_latency_cycles)" 'x >= 3.8 && x <= 4.4'
    target "reciprocal square root in cycles" "$(finding suite instructions.transcendental_latency_cycles)" 'x <= 25'
    target "two kernels on half of the units each, overlap" "$(finding suite async.alu_alu_part)" 'x >= 90'
    units=$(property suite compute_units)
    mhz=$(awk -F, '$1 == "clock" { print $4 }' sustained/sustained.csv | highest)
    target "the clock under load, MHz" "$mhz" 'x > 0'
    [[ -n $mhz ]] || return 0
    target "instructions.clock, against that" "$(finding suite instructions.clock)" "x >= 0.9 * $mhz && x <= 1.03 * $mhz"
    target "FP32 over 128 lanes x 2 x clock" "$(share fp64.fp32_rate 256)" 'x >= 0.97 && x <= 1.003'
    target "FP64 over 64 lanes x 2 x clock" "$(share fp64.fp64_rate 128)" 'x >= 0.97 && x <= 1.003'
    # An H100 SXM has been measured at 123.7 TFLOP/s, which is 92% of this at 1,980 MHz.
    target "FP16 over 256 lanes x 2 x clock" "$(share peak.fp16 512)" 'x >= 0.88'
    target "LDS read over 128 bytes a clock" "$(share lds.read_bandwidth 128)" 'x >= 0.95 && x <= 1.003'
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
    target "the runs' outcomes" "$(property suite outcome) $(property sustained outcome)" 'x == "finished finished"'
    target "the kind of device" "$(property suite device_type)" 'x == "GPU"'
    target "failed points and findings" "$(cat {suite,sustained}/*.csv | grep -c ',failed,')" 'x == 0'
    target "findings at odds with the documented values" \
        "$(grep -cE ',(differs|above limit),' suite/findings.csv)" 'x == 0'
    target "the fastest groups over the memory read" \
        "$(calculate "$(awk -F, '$1 == "groups" { print $4 }' suite/bandwidth.csv | highest) / $(finding suite bandwidth.read)")" 'x <= 1.05'
    target "roofline over the memory read, %" "$(finding suite roofline.memory_share)" 'x >= 90'
    target "roofline over the FP32 peak, %" "$(finding suite roofline.arithmetic_share)" 'x >= 90'
    [[ $(property suite architecture) != Hopper ]] || check_hopper
    if [[ -n $clpeak ]]; then
        check_against_clpeak
    else
        echo "clpeak is not installed, so it is left out"
    fi
}

check >targets.txt
