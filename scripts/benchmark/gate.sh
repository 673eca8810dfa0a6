#!/usr/bin/env bash
# Twenty comparisons with --points, five real runs to a side, with no run used twice. Each is made
# again with 10% taken off one point of the new side, and the points take turns.
# shellcheck source=scripts/benchmark/common.sh
. "$SOURCE/scripts/benchmark/common.sh"

side() {
    on_pocl "$WAVEPROBE" run fp64 --repeat 5 -o "$1" >/dev/null 2>&1
}

# slow_down FOLDER SERIES,X
slow_down() {
    local file
    for file in "$1"/*/*/*/fp64.csv; do
        awk -F, -v OFS=, -v point="$2" '$1 "," $2 == point {
            for (i = 4; i <= 6; i++) if ($i != "") $i *= 0.9
        } 1' "$file" >scaled
        mv scaled "$file"
    done
}

alarms=0
caught=0
for turn in {1..20}; do
    side old
    side new
    "$WAVEPROBE" compare old new --points --fail-on-regression >verdicts || {
        grep -E '^  (worse|broken)' verdicts
        alarms=$((alarms + 1))
    }
    mapfile -t points < <(tail -qn +2 new/*/*/*/fp64.csv | cut -d, -f1,2 | sort -u)
    point=${points[turn % ${#points[@]}]}
    slow_down new "$point"
    "$WAVEPROBE" compare old new --points --csv | grep "^fp64,${point/,/:}," >verdicts
    if grep -q ,worse, verdicts; then caught=$((caught + 1)); else cut -d, -f1-8 verdicts; fi
    rm -r old new
done
target "comparisons of like runs that fail with --points" $alarms 'x <= 1'
target "losses of 10% in one point that are caught" $caught 'x >= 19'
