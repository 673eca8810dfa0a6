#!/usr/bin/env bash
# Other programs may cost a run its answers, and must never make them wrong.
# shellcheck source=scripts/benchmark/common.sh
. "$SOURCE/scripts/benchmark/common.sh"

RUNS=5 # for each load, driver and width
LOADS="steady intermittent"

# One letter for each run: w if any of its answers is wrong, a if it has both, and n otherwise.
grade() {
    awk -F, -v truth="$2" '$1 "." $2 ~ /^(wavefront.size|branch.granularity)/ && $3 != "" {
            wrong += $3 != truth
            answers += $2 == "size" || $2 == "granularity"
        }
        END { printf "%s", wrong ? "w" : answers == 2 ? "a" : "n" }' "$1/findings.csv"
}

count() {
    tr -cd "$1" <<<"$2" | wc -c
}

all=
for driver in llvmpipe intel; do
    has_device "on_$driver" 4 || continue
    for lanes in 4 8 16; do
        for load in $LOADS; do
            under "$load" "on_$driver" $lanes "$WAVEPROBE" run branch wavefront --quick --repeat $RUNS \
                -o "$driver$lanes$load"
            grades=$(for run in "$driver$lanes$load"/*/*/*; do grade "$run" $lanes; done)
            echo "$driver at $lanes lanes, $load load: $(count a "$grades") of $RUNS answer"
            all+=$grades
        done
    done
done
target "runs under load" ${#all} 'x == 60'
target "runs with a wrong answer" "$(count w "$all")" 'x == 0'
target "runs with both answers" "$(count a "$all")" "x >= ${#all} / 2"

on_pocl "$WAVEPROBE" run fp64 --quick --repeat $RUNS -o quiet >/dev/null 2>&1
usual=$(findings fp64.fp32_rate quiet/*/*/* | median)
for load in $LOADS; do
    under "$load" on_pocl "$WAVEPROBE" run fp64 --quick --repeat $((2 * RUNS)) -o "$load"
    target "PoCL, $load load: FP32 peaks that are ok, and 10% low" \
        "$(awk -F, -v usual="$usual" '$2 == "fp32_rate" && $7 == "ok" && $3 < 0.9 * usual' \
            "$load"/*/*/*/findings.csv | wc -l)" 'x == 0'
    target "PoCL, $load load: findings that compare calls worse" \
        "$("$WAVEPROBE" compare quiet "$load" --csv | grep -c ,worse, || true)" 'x == 0'
done
