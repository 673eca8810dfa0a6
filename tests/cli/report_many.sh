#!/usr/bin/env bash
# Beyond six set-ups, the report has a row for each, and ranked bars. All runs are made up.
# shellcheck source=tests/support/cli.sh
. "$SOURCE/tests/support/cli.sh"

rates=(300 1200 100 900 500 1100 200 700 1000 400 800 600)
for i in "${!rates[@]}"; do
    typed "cards/$(printf %02d "$i")" "device_name,<Card> ${rates[i]}" "peak,fp32,${rates[i]}" \
        "latency,memory_latency,$((rates[i] + 1))" wavefront,size,32
done
typed cards/12 'device_name,<Card> 0' wavefront,size,64

rows() {
    sed -n 's/.*class="card"><summary><span>&#60;Card&#62; \([0-9]*\)<.*/\1/p' "$1" | xargs
}

# ranking TITLE: the values of those bars.
ranking() {
    sed -n '/id="rankings"/,/id="contents"/p' page.html | sed -n "/<figcaption>$1/,/<\/figure>/s/.*\"value\">\([0-9]*\).*/\1/p" | xargs
}

exits 0 "$WAVEPROBE" report cards/0[0-5] -o page.html
same "$(rows page.html)" '' "the list of rows for six cards"
exits 0 "$WAVEPROBE" report cards/0[0-6] -o page.html
same "$(rows page.html)" "${rates[*]:0:7}" "the list of rows for seven cards"

exits 0 "$WAVEPROBE" report cards --sort peak.fp32 -o page.html
same "$(rows page.html)" "$(seq 1200 -100 0 | xargs)" "the order by FP32"
same "$(ranking 'FP32 peak')" "$(seq 1200 -100 100 | xargs)" "the ranking by FP32"
same "$(ranking 'Memory latency')" "$(seq 101 100 1201 | xargs)" "the ranking by latency"
same "$(grep -c 'class="chip"' page.html)" 13 "the count of pictures"
has page.html 'No data for &#60;Card&#62; 0.'
has page.html 'show 6 of the 13 set-ups: &#60;Card&#62; 1200, '
lacks page.html '<Card>'
sed -n '/<span>&#60;Card&#62; 600</,/<span>&#60;Card&#62; 500</p' page.html >row
has row '>peak: FP32 multiply-adds</th><td><b class="value">600 GFLOP/s'
has row 'It is not among'

# The page carries every run, so it can be sorted anew.
exits 0 "$WAVEPROBE" report page.html --sort latency.memory_latency -o again.html
same "$(rows again.html)" "$(seq 100 100 1200 | xargs) 0" "the order by latency"
exits 0 "$WAVEPROBE" report cards/0[0-2] --sort peak.fp32 --markdown
has out '| 1200 GFLOP/s | 300 GFLOP/s | 100 GFLOP/s |'
refuses 2 'unknown finding' "$WAVEPROBE" report cards --sort peak.fp33

# A card that stands apart from its like is in the charts, though it comes last.
for card in {0..7}; do
    typed "like/$card" "device_name,Like|device_type,GPU|device_index,$card|device_address,0000:4$card:00.0"
    rate=$((card == 7 ? 500 : 1000))
    printf '%s\n' probe,finding,value,low,high "bandwidth,read,$rate,$((rate - 2)),$((rate + 2))" >"like/$card/findings.csv"
done
exits 0 "$WAVEPROBE" report like -o -
same "$(grep 'id="charted"' out | grep -o 'Card [0-9]' | cut -d' ' -f2 | xargs)" '0 1 2 3 4 7' "the list of charted cards"
