#!/usr/bin/env bash
# How near the ends of the roofline come to the same run's memory read and FP32 peak.
# shellcheck source=scripts/benchmark/common.sh
. "$SOURCE/scripts/benchmark/common.sh"

for driver in $BENCHMARK_DRIVERS; do
    has_device with "$driver" || continue
    for run in 1 2 3; do
        with "$driver" "$WAVEPROBE" run fp64 bandwidth roofline -o "$driver$run" >/dev/null 2>&1
    done
    for finding in memory_share arithmetic_share; do
        findings "roofline.$finding" "$driver"? >values
        target "$driver, $finding in %: $(xargs printf '%.0f ' <values)" "$(median <values)" 'x >= 90'
    done
    echo "$driver, the ridge in FLOP/B: $(findings roofline.balance "$driver"? | xargs)"
    echo "$driver, the efficiency there in %: $(findings roofline.ridge_efficiency "$driver"? | xargs)"
done
