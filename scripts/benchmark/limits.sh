#!/usr/bin/env bash
# waveprobe, clpeak and native all-core loops take turns on one device, and each keeps its best.
# shellcheck source=scripts/benchmark/common.sh
. "$SOURCE/scripts/benchmark/common.sh"

find_clpeak

# Our finding, clpeak's test, a pattern for its metrics, and what to divide its figure by.
pairs='peak.fp32 single_precision_compute .* 1
peak.fp64 double_precision_compute .* 1
peak.fp16 half_precision_compute .* 1
peak.int32 integer_compute .* 1
peak.int24 integer_compute_fast .* 1
peak.int16 integer_compute_short .* 1
peak.int8 integer_compute_char .* 1
peak.int8_dot integer_compute_int8_dp .* 1
bandwidth.read global_memory_bandwidth .* 1
lds.read_bandwidth local_memory_bandwidth .* 1
texture.nearest image_memory_bandwidth .* 16
transfer.host_to_device transfer_bandwidth enqueuewritebuffer.* 1
transfer.device_to_host transfer_bandwidth enqueuereadbuffer.* 1'

theirs() {
    clpeak_best "$(property run1 device_name)" "$@"
}

against_clpeak() {
    local name test metrics divisor ours best noise
    while read -r name test metrics divisor; do
        ours=$(findings "$name" run? | highest)
        best=$(theirs "$test" "$metrics" | highest)
        [[ -n $best ]] || continue
        best=$(calculate "$best / $divisor")
        noise=$({ findings "$name" run? | range && theirs "$test" "$metrics" | range; } | highest)
        target "$1 $name: $ours over clpeak's $best" "$(calculate "${ours:-0} / $best")" "x >= 1 - $noise"
    done <<<"$pairs"
    ours=$(median <quick_seconds) best=$(median <clpeak_seconds)
    target "$1 quick run: $ours s over clpeak's $best s" "$(calculate "$ours / $best")" 'x <= 0.5'
}

against_native() {
    local pair ours limit
    for pair in fp64.fp32_rate:fp32 fp64.fp64_rate:fp64 bandwidth.read:read; do
        ours=$(findings "${pair%:*}" run? | highest)
        limit=$(native "${pair#*:}" | highest)
        target "$1 ${pair%:*}: $ours over native $limit" "$(calculate "$ours / $limit")" 'x >= 0.9'
    done
    target "$1 FP32 over FP64" "$(findings fp64.ratio run? | median)" 'x >= 1.7 && x <= 2.3'
}

for driver in $BENCHMARK_DRIVERS; do
    has_device with "$driver" || continue
    mkdir "$WORK/$driver" && cd "$WORK/$driver"
    for turn in 1 2 3; do
        with "$driver" "$WAVEPROBE" run fp64 peak lds bandwidth texture transfer -o "run$turn" >/dev/null 2>&1
        [[ $(property run1 device_type) != CPU ]] || "$SOURCE/build/native_limits" >>native
        [[ -n $CLPEAK ]] || continue
        # The medians are those of warm kernel caches, since only the first turn compiles.
        seconds with "$driver" "$CLPEAK" --opencl --csv-file "clpeak$turn.csv" >>clpeak_seconds
        seconds with "$driver" "$WAVEPROBE" run peak bandwidth transfer launch --quick >>quick_seconds
    done
    [[ ! -e native ]] || against_native "$driver"
    [[ -z $CLPEAK ]] || against_clpeak "$driver"
done
