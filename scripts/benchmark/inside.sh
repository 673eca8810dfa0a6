#!/usr/bin/env bash
# Ten default runs of the probes that look inside a core, against what the system says of it.
# FP32_CYCLES is the documented latency of a multiply-add: 4 from Intel's Skylake and AMD's Zen 3 on.
# shellcheck source=scripts/benchmark/common.sh
. "$SOURCE/scripts/benchmark/common.sh"

# within WHAT FINDING TRUTH LEAST MOST: nine of the runs must lie between those shares of the truth.
within() {
    target "$1 $2: runs near $3" \
        "$(findings "$2" run? | awk "NF && \$1 >= $4 * $3 && \$1 <= $5 * $3" | wc -l)" 'x >= 9'
    echo "  $(findings "$2" run? | sed 's/^$/none/' | xargs)"
}

# held WHAT FINDING TRUTH: nine of the runs' intervals must take in the truth.
held() {
    local run count=0
    for run in run?; do
        count=$((count + $(awk -v low="$(finding "$run" "$2" 4)" -v high="$(finding "$run" "$2" 5)" -v truth="$3" \
            'BEGIN { print (low + 0 <= truth && truth <= high + 0) }')))
    done
    target "$1 $2: intervals that hold $3" "$count" 'x >= 9'
}

# units_on WHAT THREADS COMMAND...
units_on() {
    rm -rf units
    "${@:3}" "$WAVEPROBE" run occupancy -o units >/dev/null 2>&1
    target "$1 occupancy.units, of a claimed $(property units compute_units)" \
        "$(finding units occupancy.units)" "x == $2"
}

for driver in $BENCHMARK_DRIVERS; do
    has_device with "$driver" || continue
    mkdir "$WORK/$driver" && cd "$WORK/$driver"
    for turn in {0..9}; do
        with "$driver" "$WAVEPROBE" run instructions occupancy latency lines -o "run$turn" >/dev/null 2>&1
    done
    within "$driver" lines.line_size "$(getconf LEVEL1_DCACHE_LINESIZE)" 1 1
    within "$driver" latency.level1_size "$(getconf LEVEL1_DCACHE_SIZE)" 0.85 1.15
    within "$driver" latency.level2_size "$(getconf LEVEL2_CACHE_SIZE)" 1/1.5 1.5
    held "$driver" latency.level1_size "$(getconf LEVEL1_DCACHE_SIZE)"
    held "$driver" latency.level2_size "$(getconf LEVEL2_CACHE_SIZE)"
    within "$driver" instructions.fp32_latency_cycles "${FP32_CYCLES:-4}" 0.85 1.15
    within "$driver" occupancy.units "$(nproc)" 1 1
done

units_on "PoCL, one thread:" 1 on_pocl env POCL_MAX_PTHREAD_COUNT=1
if has_device on_llvmpipe 8; then
    units_on "llvmpipe, one thread:" 1 on_llvmpipe 8 env LP_NUM_THREADS=1
    units_on "llvmpipe, $(nproc) threads:" "$(nproc)" on_llvmpipe 8 env LP_NUM_THREADS="$(nproc)"
fi
