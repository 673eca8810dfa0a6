#!/usr/bin/env bash
# The report's contents, where it is written, and that outside text stays text.
# shellcheck source=tests/support/cli.sh
. "$SOURCE/tests/support/cli.sh"
export WAVEPROBE_OPENCL_LIBRARY=$WORK/none.so

hostile='<img src=x onerror=alert(1)> [a](b) *c* www.d.e'
typed private/t4 "device_name,Tesla T4|device_type,GPU|label,$hostile" \
    "lds,latency,,failed,$hostile" "lds,$hostile,3"
printf '%s\n' series,x,y,y_unit fp32,1,8000,GFLOP/s >private/t4/fp64.csv
printf '%s\n' series,x,y,y_unit "linear,"{1,2,4,8,16}",1,$hostile" "linear,"{32,64,128}",0.5,$hostile" \
    >private/t4/branch.csv

exits 0 "$WAVEPROBE" report private/t4 --png
page=private/t4/report.html
for text in '8000 GFLOP/s' 'Published: 8034 GFLOP/s' 'clpeak on Tesla T4' '<polyline' 'latency failed: &#60;img' \
    'class="answer"' 'for comparison'; do
    has $page "$text"
done
for text in '<img' '<script' private; do
    lacks $page "$text"
done
same "$(head -c 4 private/t4/branch.png | tail -c 3)" PNG

exits 0 "$WAVEPROBE" report private/t4 --markdown
has out '| fp64 | FP32 peak | 8000 GFLOP/s |'
has out '\<img src=x onerror=alert(1)\> \[a\](b) \*c\* www\.d.e'
mv out printed
exits 0 "$WAVEPROBE" report private/t4 -o forum.md
head -n -1 forum.md | cmp printed || fail "a .md file is not the Markdown summary"

cp -r private/t4 private/copy && echo seed,2 >>private/copy/run.csv
exits 0 "$WAVEPROBE" report private/t4 private/copy
has report.html 'medians of 2 runs'
lines_in_first_chart() {
    sed -n '/<h2 id="branch"/,/<\/figure>/p' report.html | grep -c '<polyline'
}
same "$(lines_in_first_chart)" 1 "the count of lines for two repeats"
sed -i 's/^label,.*/label,overclocked/' private/copy/run.csv
exits 0 "$WAVEPROBE" report private/t4 private/copy
has report.html '</svg>overclocked, granularity 32<'
has report.html '</svg>Tesla T4, granularity 32<'
same "$(lines_in_first_chart)" 2 "the count of lines for two set-ups"

# The card stands between the two nearest published figures on each side, and each is credited.
exits 0 "$WAVEPROBE" report private/t4 -o -
same "$(sed -n '/id="neighbours"/,/<\/figure>/s/.*"value">\([0-9]*\) .*/\1/p' out | xargs)" '9263 8034 8000 7591 6661'
has out 'R9_Nano.log">Radeon R9 Nano (clpeak, driver 1912.5 (VM))</a>'
has out 'longer is better'

rm private/*/branch.csv # its unknown unit would draw a note
refuses 2 'is left as it is' "$WAVEPROBE" report private -o private/t4/run.csv
has private/t4/run.csv 'Tesla T4'
refuses 2 'cannot write' "$WAVEPROBE" report private -o nowhere/report.html
refuses 2 'does not exist' "$WAVEPROBE" report private nowhere
