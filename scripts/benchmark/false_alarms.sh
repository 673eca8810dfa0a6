#!/usr/bin/env bash
# Twenty comparisons of like runs, three to a side, with no run used twice. Then a real loss.
# shellcheck source=scripts/benchmark/common.sh
. "$SOURCE/scripts/benchmark/common.sh"

side() {
    on_pocl "$WAVEPROBE" run wavefront lds fp64 --quick --repeat 3 -o "$1" >/dev/null 2>&1
}

alarms=0
for turn in {1..20}; do
    side "old$turn"
    side "new$turn"
    if "$WAVEPROBE" compare "old$turn" "new$turn" --csv | grep -E ',(better|worse|changed),'; then
        alarms=$((alarms + 1))
    fi
done
target "comparisons of like runs with any verdict" $alarms 'x <= 1'

POCL_MAX_PTHREAD_COUNT=2 side two
POCL_MAX_PTHREAD_COUNT=1 side one
target "FP32 on one thread against two" \
    "$("$WAVEPROBE" compare two one --csv | grep '^fp64,fp32_rate,' | cut -d, -f6)" 'x == "worse"'
