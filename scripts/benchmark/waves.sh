#!/usr/bin/env bash
# Known wave sizes must come out ten times in ten.
# shellcheck source=scripts/benchmark/common.sh
. "$SOURCE/scripts/benchmark/common.sh"

for driver in llvmpipe intel; do
    has_device "on_$driver" 4 || continue
    for lanes in 4 8 16; do
        for effort in --quick ''; do
            folder=$driver$lanes$effort
            right=0
            "on_$driver" $lanes "$WAVEPROBE" run branch wavefront ${effort:+"$effort"} --repeat 10 \
                -o "$folder" >/dev/null 2>&1
            for run in "$folder"/*/*/*; do
                answers="$(finding "$run" wavefront.size) $(finding "$run" branch.granularity)"
                if [[ $answers == "$lanes $lanes" ]]; then
                    right=$((right + 1))
                else
                    grep -E '^(wavefront,size|branch,granularity)' "$run/findings.csv"
                fi
            done
            target "$driver at $lanes lanes $effort: runs that are right" $right 'x == 10'
        done
    done
done
