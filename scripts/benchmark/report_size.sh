#!/usr/bin/env bash
# A report over 100 whole runs, against one over 10. Needs GNU time.
# shellcheck source=scripts/benchmark/common.sh
. "$SOURCE/scripts/benchmark/common.sh"

run=$(dirname "$(find "$SOURCE/tests/data/released" -name .waveprobe-written | sort | sed -n 1p)")
for count in 10 100; do
    mkdir $count
    for ((i = 0; i < count; i++)); do
        cp -r "$run" "$count/$i"
        sed -i "s/^seed,.*/seed,$i/" "$count/$i/run.csv" # copies of one run would count once
    done
done
for _ in {1..9}; do
    for count in 10 100; do
        seconds env time -f %M -a -o "kib$count" "$WAVEPROBE" report $count -o - >>"seconds$count"
    done
done
for kind in seconds kib; do
    few=$(median <${kind}10) many=$(median <${kind}100)
    target "$kind for 100 runs over 10: $many over $few" "$(calculate "$many / $few")" 'x <= 12'
done
