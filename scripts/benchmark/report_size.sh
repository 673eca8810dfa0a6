#!/usr/bin/env bash
# A report over 100 whole runs, against one over 10, and how soon one of 100 cards opens. Needs GNU time.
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

for ((i = 0; i < 100; i++)); do
    sed -i "s/^device_name,.*/device_name,Copy $i/" "100/$i/run.csv"
done
echo "writing a report of 100 cards takes $(seconds "$WAVEPROBE" report 100 --sort peak.fp32 -o cards.html) s"
target "MB in a report of 100 cards" "$(calculate "$(wc -c <cards.html) / 1e6")" 'x <= 20'
if ! command -v chromium >/dev/null; then
    echo "chromium is not installed, so the time to open that report is left out"
    exit
fi
echo '<iframe src="cards.html" width="1200" height="800" onload="document.title = performance.now() / 1000"></iframe>' >timer.html
flags=(--headless --disable-gpu --no-first-run --disable-background-networking --user-data-dir="$WORK/profile")
((EUID != 0)) || flags+=(--no-sandbox)
for _ in {1..5}; do
    chromium "${flags[@]}" --dump-dom "file://$WORK/timer.html" 2>/dev/null | sed -n 's/.*<title>\(.*\)<\/title>.*/\1/p'
done >loading
target "seconds until Chromium has loaded all of it" "$(calculate "$(median <loading)")" 'x > 0 && x <= 2'
