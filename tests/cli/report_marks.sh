#!/usr/bin/env bash
# The report's signs for doubts, cut intervals, missing data and the best value. All runs are made up.
# shellcheck source=tests/support/cli.sh
. "$SOURCE/tests/support/cli.sh"

# section PROBE: that part of the report in `out`, into the file `part`.
section() {
    sed -n "/<h2 id=\"$1\"/,/<\/section>/p" out >part
}

# card FOLDER NAME FINDING-ROW...
card() {
    typed "$1" "device_name,$2|seed,${1//[^0-9]/}"
    printf '%s\n' probe,finding,value,low,high,unit,status,check,reason,busy "${@:3}" >"$1/findings.csv"
}

# A tooltip and the table say the same, and only the interval that leaves the chart has an arrowhead.
typed curve 'device_name,Curve <b>'
printf '%s\n' series,x,y,y_low,y_high,y_unit,status,busy chains,1,100,99,101,GFLOP/s,ok, \
    chains,2,200,150,900,GFLOP/s,noisy, chains,3,120,110,130,GFLOP/s,noisy,1 >curve/vliw.csv
exits 0 "$WAVEPROBE" report curve -o -
section vliw
tr '\n' '|' <part >one_line
has one_line 'in each work-item: 2|200 GFLOP/s (150 to 900, noisy)'
has part '>3</th><td>120 GFLOP/s <small>110 to 130, <button popovertarget="term-busy">busy</button>'
same "$(grep -o 'class="cut"' part | wc -l)" 1 "the count of arrowheads"
same "$(grep -o 'class="point [a-z ]*' part | cut -d' ' -f2- | paste -sd,)" 'ok,noisy,noisy busy' "the list of markers"
has part 'An arrowhead shows'
has part '<a href="#claim-'
sed -i 's/150,900/198,202/' curve/vliw.csv
exits 0 "$WAVEPROBE" report curve -o -
lacks out 'An arrowhead shows'

# Bars.
card doubts Doubts peak,fp32,900,800,2000,GFLOP/s,noisy,,,1 'peak,fp64,500,499,501,GFLOP/s,ok,above limit,,' \
    peak,fp16,,,,GFLOP/s,inconclusive,,noise,
exits 0 "$WAVEPROBE" report doubts curve -o -
section peak
has part '<i class="c0 busy" style="width:92.0%"></i><u class="cut"'
has part '<b class="flagged">500 GFLOP/s <span class="bound">(<button popovertarget="term-above-limit">'
has part '<i class="c0 disagrees"'
has part '<button popovertarget="term-noise">inconclusive</button>'
has part 'No data for Curve &#60;b&#62;.'
has out '<aside popover id="term-noise"><h3>inconclusive: noise</h3>'

# best FOLDER...: the values that the summary marks.
best() {
    exits 0 "$WAVEPROBE" report "$@" -o -
    sed -n '/<table class="summary/,/<\/table>/p' out | { grep -o 'best">[^<]*' || true; } | cut -d'>' -f2 | paste -sd,
}
fp32() {
    echo "peak,fp32,$1,$(($1 - 5)),$(($1 + 5)),GFLOP/s,${2:-ok,,,}"
}
for repeat in 1 2 3; do
    card slow/$repeat Slow "$(fp32 $((1000 + repeat)))" latency,memory_latency,100,99,101,ns,ok,,,
    card near/$repeat Near "$(fp32 $((1100 + repeat)))"
done
card fast Fast "$(fp32 3000)" latency,memory_latency,300,299,301,ns,ok,,,
same "$(best slow/1 fast near/1)" '3000 GFLOP/s,100 ns' "the best rate and time"
section peak
has part '<b class="value best">3000 GFLOP/s</b><div class="track"'
same "$(best slow/1 near/1)" '' "the best of two single runs that are 10% apart"
same "$(best slow near)" '1102 GFLOP/s' "the best of two sets of repeats that are 10% apart"

card busy Busy "$(fp32 1000 noisy,,,1)"
card unknown Unknown peak,fp32,,,,GFLOP/s,inconclusive,,noise,
card absurd Absurd "$(fp32 90000 'ok,above limit,,')"
for rival in busy unknown absurd; do
    same "$(best fast near/1 $rival)" '' "the best beside the card \"$rival\""
done
