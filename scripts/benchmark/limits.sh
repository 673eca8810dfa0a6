#!/usr/bin/env bash
# Peaks against native all-core loops. The two take turns five times, and each keeps its best.
# shellcheck source=scripts/benchmark/common.sh
. "$SOURCE/scripts/benchmark/common.sh"

for turn in 1 2 3 4 5; do
    "$SOURCE/build/native_limits" >>native
    on_pocl "$WAVEPROBE" run fp64 -o "run$turn" >/dev/null 2>&1
done
native=$(awk '$1 == "fp32" { print $2 }' native | highest)
ours=$(for run in run?; do finding "$run" fp64.fp32_rate; done | highest)
target "PoCL FP32: $ours over native $native GFLOP/s" "$(calculate "$ours / $native")" 'x >= 0.85'
target "PoCL FP32 over FP64" "$(for run in run?; do finding "$run" fp64.ratio; done | median)" \
    'x >= 1.7 && x <= 2.3'
