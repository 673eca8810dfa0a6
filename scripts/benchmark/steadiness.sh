#!/usr/bin/env bash
# Ten default runs of the arithmetic and structural probes, with the native loop between them.
# shellcheck source=scripts/benchmark/common.sh
. "$SOURCE/scripts/benchmark/common.sh"

for driver in $BENCHMARK_DRIVERS; do
    has_device with "$driver" || continue
    mkdir "$WORK/$driver" && cd "$WORK/$driver"
    touch native
    for turn in {0..9}; do
        with "$driver" "$WAVEPROBE" run vliw branch wavefront lds fp64 peak -o "run$turn" >/dev/null 2>&1
        [[ $(property run0 device_type) != CPU ]] || "$SOURCE/build/native_limits" >>native
    done
    allowed=$({ echo 0.03 && native fp32 | range && native fp64 | range; } | highest)
    for name in fp64.fp32_rate fp64.fp64_rate peak.{fp32,fp64,int32}; do
        [[ -n $(finding run0 "$name") ]] || continue
        target "$driver $name: range over ten runs" "$(findings "$name" run? | range)" "x <= $allowed"
    done
    for name in vliw.width branch.granularity wavefront.size lds.banks; do
        target "$driver $name: different answers" "$(findings $name run? | sort -u | wc -l)" 'x == 1'
    done
done
