#!/usr/bin/env bash
# Known footprints and vertex waves must come out ten times in ten, and never be wrong under load.
# shellcheck source=scripts/benchmark/common.sh
. "$SOURCE/scripts/benchmark/common.sh"

# grades FOLDER 'WIDTH HEIGHT SIZE GRANULARITY': for each run, w if any of its answers is wrong, a if it
# has them all, and n otherwise.
grades() {
    local run
    for run in "$1"/*/*/*; do
        awk -F, -v truths="$2" 'BEGIN { split(truths, truth, " ") }
            $2 ~ /^(wave_(width|height|size)|granularity)$/ { answers += $3 != ""; place++; wrong += $3 != "" && $3 != truth[place] }
            END { print wrong ? "w" : answers == 4 ? "a" : "n" }' "$run/findings.csv"
    done
}

# Under load, one run on softpipe takes five minutes.
for row in '4:llvmpipe:5:2 2 4 4' '8:llvmpipe:5:4 2 8 8' 'softpipe:softpipe:3:2 2 4 4'; do
    IFS=: read -r setting renderer runs truths <<<"$row"
    name=$renderer${setting#"$renderer"}
    measure=(on_renderer "$setting" "$WAVEPROBE" run pixels vertices --quick -d "$renderer")
    "${measure[@]}" --repeat 10 -o "$name" >/dev/null 2>&1
    target "$name: runs that are right" "$(grades "$name" "$truths" | grep -c a)" 'x == 10'
    for load in steady intermittent; do
        under $load "${measure[@]}" --repeat "$runs" -o "$name$load"
        echo "$name, $load load: $(grades "$name$load" "$truths" | grep -c a) of $runs answer"
        target "$name, $load load: runs that are not wrong" "$(grades "$name$load" "$truths" | grep -cv w)" "x == $runs"
    done
done
