#!/usr/bin/env bash
# Ten quick runs, each against the native loops and clpeak's memory test in the same turn.
# shellcheck source=scripts/benchmark/common.sh
. "$SOURCE/scripts/benchmark/common.sh"

# reach WHAT SHARE: nine of the ten ratios on the standard input must be at least that.
reach() {
    local ratios
    ratios=$(cat)
    target "$1: runs at $2 or more" "$(awk "\$1 >= $2" <<<"$ratios" | wc -l)" 'x >= 9'
    echo "  $(xargs <<<"$ratios")"
}

# over FINDING: each run's value over the matching line of the standard input.
over() {
    paste <(findings "$1" run? | sed 's/^$/0/') - | awk '{ printf "%.2f\n", $1 / $2 }'
}

find_clpeak
for driver in $BENCHMARK_DRIVERS; do
    has_device with "$driver" || continue
    mkdir "$WORK/$driver" && cd "$WORK/$driver"
    for turn in {0..9}; do
        with "$driver" "$WAVEPROBE" run fp64 bandwidth --quick -o "run$turn" >/dev/null 2>&1
        "$SOURCE/build/native_limits" >>native
        [[ -z $CLPEAK ]] || with "$driver" "$CLPEAK" --opencl --global-memory-bandwidth \
            --csv-file "clpeak$turn.csv" >/dev/null 2>&1
    done
    for type in fp32 fp64; do
        reach "$driver ${type}_rate over native" 0.9 < <(native $type | over fp64.${type}_rate)
    done
    target "$driver fp64.ratio: runs that have one" "$(findings fp64.ratio run? | grep -c .)" 'x >= 9'
    # native_limits reads in two ways. clpeak reads 128 MiB on a CPU, which a server's cache can hold.
    native read | paste - - | awk '{ print ($1 > $2 ? $1 : $2) }' >native_reads
    reach "$driver bandwidth.read over native" 0.9 < <(over bandwidth.read <native_reads)
    [[ -n $CLPEAK ]] || continue
    clpeak_best "$(property run0 device_name)" global_memory_bandwidth '.*' >clpeak_reads
    reach "$driver bandwidth.read over clpeak's" 0.95 < <(over bandwidth.read <clpeak_reads)
    # A miss is down to a noisy machine only if the native loop misses too.
    echo "  The native loop reaches 0.95 of clpeak's in" \
        "$(paste native_reads clpeak_reads | awk '$1 >= 0.95 * $2' | wc -l) runs."
    echo "  waveprobe, GB/s: $(findings bandwidth.read run? | sort -g | xargs)"
    echo "  native, GB/s: $(sort -g native_reads | xargs)"
    echo "  clpeak, GB/s: $(sort -g clpeak_reads | xargs)"
done
