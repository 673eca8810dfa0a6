#!/usr/bin/env bash
# Twenty comparisons with --points, five real runs to a side, with no run used twice. Each is made
# again with 10% taken off one point of the new side, and the points take turns.
# shellcheck source=scripts/benchmark/common.sh
. "$SOURCE/scripts/benchmark/common.sh"

# The sides take turns, as docs/comparing.md advises.
measure() {
    local folder
    for folder in {1..5}/{old,new}; do
        on_pocl "$WAVEPROBE" run fp64 -o "${folder#*/}/${folder%/*}" >/dev/null 2>&1
    done
}

# slow_down FOLDER SERIES,X
slow_down() {
    local file
    for file in "$1"/*/fp64.csv; do
        awk -F, -v OFS=, -v point="$2" '$1 "," $2 == point {
            for (i = 4; i <= 6; i++) if ($i != "") $i *= 0.9
        } 1' "$file" >scaled
        mv scaled "$file"
    done
}

alarms=0
caught=0
for turn in {1..20}; do
    measure
    "$WAVEPROBE" compare old new --points --fail-on-regression >verdicts || {
        grep -E '^  (worse|broken)' verdicts
        alarms=$((alarms + 1))
    }
    tail -qn +2 {old,new}/*/fp64.csv | cut -d, -f8 >>statuses
    mapfile -t points < <(tail -qn +2 new/*/fp64.csv | cut -d, -f1,2 | sort -u)
    point=${points[turn % ${#points[@]}]}
    slow_down new "$point"
    "$WAVEPROBE" compare old new --points --csv | grep "^fp64,${point/,/:}," >verdicts
    if grep -q ,worse, verdicts; then caught=$((caught + 1)); else cut -d, -f1-8 verdicts; fi
    rm -r old new
done
echo "Of the points, $(calculate "100 * $(grep -c noisy statuses) / $(wc -l <statuses)")% were noisy."
target "comparisons of like runs that fail with --points" $alarms 'x <= 1'
target "losses of 10% in one point that are caught" $caught 'x >= 19'
