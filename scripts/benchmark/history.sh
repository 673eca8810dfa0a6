#!/usr/bin/env bash
# A history of 1,000 whole runs, against one of 100. Needs GNU time.
# shellcheck source=scripts/benchmark/common.sh
. "$SOURCE/scripts/benchmark/common.sh"

# The copies are of one real run, and pose as five repeats of each version.
run=$(dirname "$(find "$SOURCE/tests/data/released" -name .waveprobe-written | sort | sed -n 1p)")
for ((i = 0; i < 1000; i++)); do
    mkdir -p "runs/$((i / 100))/$i"
    find "$run" -maxdepth 1 -name '*.csv' ! -name samples.csv -exec cp -t "runs/$((i / 100))/$i" {} +
    sed -i "s/^driver_version,.*/driver_version,1.$((i / 5))/" "runs/$((i / 100))/$i/run.csv"
done
for _ in 1 2 3; do
    seconds env time -f %M -a -o kib100 "$WAVEPROBE" history runs/0 -o 100.html >>seconds100
    seconds env time -f %M -a -o kib1000 "$WAVEPROBE" history runs -o 1000.html >>seconds1000
done
target "versions in the history of 1,000 runs" "$(sed -n 's/.*: \([0-9]*\) versions.*/\1/p' 1000.html)" 'x == 200'
for kind in seconds kib; do
    few=$(median <${kind}100) many=$(median <${kind}1000)
    target "$kind for 1,000 runs over 100: $many over $few" "$(calculate "$many / $few")" 'x <= 12'
done
