#!/usr/bin/env bash
# Twenty comparisons with --points, five real runs to a side, with no run used twice. Each is made
# again for every point, with 10% taken off that point on the new side.
# shellcheck source=scripts/benchmark/common.sh
. "$SOURCE/scripts/benchmark/common.sh"

# One side after the other, as with drivers that can't be installed together.
measure() {
    local folder
    for folder in {old,new}/{1..5}; do
        on_pocl "$WAVEPROBE" run fp64 -o "$folder" >/dev/null 2>&1
    done
}

# slow_down FOLDER SERIES,X
slow_down() {
    local file
    for file in "$1"/*/fp64.csv; do
        awk -F, -v OFS=, -v point="$2" 'NR == 1 { columns = split($0, name) }
            $1 "," $2 == point {
                for (i = 4; i <= 6; i++) if ($i != "") $i *= 0.9
                # Quoted text may hold commas, so the columns after it are counted from the end.
                for (i = 0; name[columns - i] ~ /^y_/; i++) if ($(NF - i) != "") $(NF - i) *= 0.9
            } 1' "$file" >scaled
        mv scaled "$file"
    done
}

alarms=0
for _ in {1..20}; do
    measure
    "$WAVEPROBE" compare old new --points --fail-on-regression >verdicts || {
        grep -E '^  (worse|broken)' verdicts
        alarms=$((alarms + 1))
    }
    tail -qn +2 {old,new}/*/fp64.csv | cut -d, -f8 >>statuses
    mapfile -t points < <(tail -qn +2 new/*/fp64.csv | cut -d, -f1,2 | sort -u)
    for point in "${points[@]}"; do
        cp -r new slower
        slow_down slower "$point"
        "$WAVEPROBE" compare old slower --points --csv | grep "^fp64,${point/,/:}," | cut -d, -f2,6 >>losses
        rm -r slower
    done
    rm -r old new
done
echo "Of the points, $(calculate "100 * $(grep -c noisy statuses) / $(wc -l <statuses)")% were noisy."
echo "These losses were not caught:"
sed '/,worse$/d' losses | sort | uniq -c
target "comparisons of like runs that fail with --points" $alarms 'x <= 1'
target "losses of 10% in one point that are caught, in 20" \
    "$(calculate "20 * $(grep -c ',worse$' losses) / $(wc -l <losses)")" 'x >= 19'
