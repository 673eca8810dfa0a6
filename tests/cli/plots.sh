#!/usr/bin/env bash
# The plots draw the answers that a GPU gives, and a CPU driver rarely or never does.
# shellcheck source=tests/support/cli.sh
. "$SOURCE/tests/support/cli.sh"

# draws PROBE TEXT SERIES,X,Y...: the plot of that modelled curve holds the text.
draws() {
    rm -rf "$1" && mkdir "$1"
    echo series,x,x_unit,y,y_low,y_high,y_unit,status,note,group_items >"$1/$1.csv"
    printf '%s\n' "${@:3}" | awk -F, '{ print $1 "," $2 ",," $3 ",,,,ok,,64" }' >>"$1/$1.csv"
    exits 0 "$WAVEPROBE" analyze "$1"
    has "$1/$1.svg" "$2"
}

conflicts=('stride,'{1,3,17,33}',1' 'stride,'{2,6}',2' 'stride,'{4,12}',4' 'stride,'{8,24}',8'
    'stride,'{16,48}',16' 'stride,'{32,64,128}',32')
draws lds '32 banks, worst conflict 32×, with broadcast' stride,0,1 "${conflicts[@]}"
draws lds '32 banks, worst conflict 32×, no broadcast' stride,0,32 "${conflicts[@]}"
draws sustained 'Throttled: no' 'rate,'{1..12}',9000'
draws sustained 'Throttled: yes, after 7 s' 'rate,'{1..6}',9000' 'rate,'{7..12}',8000'
draws matrix 'FP16 4×, INT8 2×' fp16,1,800 vector_fp16,1,200 int8,1,800 vector_int8,1,400 \
    bf16,1,700 fp8,2,900
has matrix/matrix.svg 'BF16 700 GFLOP/s, FP8 900 GFLOP/s'

# No heading strings findings without values together, and a missing chart's whole reason is given.
draws latency 'Caches: inconclusive' 'global,'{1024,2048}',30'
lacks latency/latency.svg 'inconclusive at'

# The bank curve's line joins the powers of two alone, so it never falls.
draws lds 'the line joins powers of two' "${conflicts[@]}"
same "$(sed -n 's/.*<polyline class="line" points="\([^"]*\)".*/\1/p' lds/report.html | tr ' ' '\n' |
    awk -F, 'NF == 2 { points++; falls += points > 1 && $2 > before; before = $2 } END { print points, falls + 0 }')" '8 0'

# gnuplot and the report draw the same charts, with the same names in them.
# same_charts FOLDER PROBE...
same_charts() {
    local probe name
    exits 0 "$WAVEPROBE" analyze "$1"
    for probe in "${@:2}"; do
        sed -n "/<h2 id=\"$probe\"/,/<\/section>/p" "$1/report.html" >"$probe.html"
        sed -nE 's/^(lines|bars|timeline|  x|  baseline [a-z_]+|  finding [a-z0-9_]+): //p' "$SOURCE/scripts/$probe.gp" >names
        [[ -s names ]] || fail "$probe.gp describes no chart"
        while read -r name; do
            has "$1/$probe.svg" ">$name"
            has "$probe.html" ">$name"
        done <names
    done
}
mkdir both
cp "$RELEASED"/amd-epyc/*/20261229T140210Z/{run,samples}.csv both
same_charts both vliw branch lds fp64 instructions ray icache bandwidth texture atomics transfer launch async
cp -r "$SOURCE/tests/data/simulated/inside-qv100" .
same_charts inside-qv100 occupancy lines
has both/occupancy.svg 'No chart of'
has both/occupancy.svg 'in memory.<'
has both/bandwidth.svg 'read 37.6 GB/s (noisy)'
has both/async.svg '>22.4 (noisy)<'
has both/report.html '<i class="c0 noisy"'

# One queue's tasks fill one row of the timetable, and on two cores those of three queues fill two.
same "$(sed -n '/class="timeline"/,/<\/figure>/p' both/report.html | awk -F'<i ' '/track/ { print NF - 1 }' | xargs)" '12 7 5'
same "$(grep -B1 -E '>[0-9]+<' both/async.svg | sed -nE 's/.*translate\([0-9.]+,([0-9.]+)\).*fill="(rgb\(255, *255, *255\)|white)".*/\1/p' |
    sort -n | uniq -c | awk '{ print $1 }' | xargs)" '12 7 5' "the counts of tasks in gnuplot's rows"

# gnuplot writes a value in each unit as the program does, but for its own sign for "times".
mkdir words
cp both/{run,vliw}.csv words
units=$(sed -nE '/unit_table\[\] =/,/^\};/s/^    \{(\.name = )?"([^"]+)".*/\2/p' "$SOURCE/host/results/units.c")
[[ $units == *GB/s*flag* ]] || fail "the table of units was not found"
for row in $units ns:{18064,2500000,3000000000} ms:12000 {GB/s,GFLOP/s,Gtriangle/s}:{0.05,0.005} {cycles,pixels,slots}:1; do
    IFS=: read -r unit value <<<"$row"
    head -n 1 both/findings.csv >words/findings.csv
    echo "vliw,width,${value:-2048},,,$unit,ok,,,a note,,,,," >>words/findings.csv
    words=$("$WAVEPROBE" report words --markdown | sed -n 's/^| vliw | Issue width | \(.*\) |$/\1/p')
    (cd words && exits 0 gnuplot --default-settings "$SOURCE/scripts/vliw.gp")
    has words/vliw.svg ">Issue width ${words/%8x/8×}<"
done

# Every script, with no finding known, and with all of them at one value.
stored=("$RELEASED"/amd-epyc/*/20261229T140210Z/findings.csv)
mkdir every
cp "${stored[0]%/*}"/*.csv every
cp matrix/matrix.csv sustained/sustained.csv every
awk 'FNR > 1' "${stored[0]}" {matrix,sustained}/findings.csv | sort -t, -u -k1,2 >rows
cd every
for value in '' 0 1 32; do
    head -n 1 "${stored[0]}" >findings.csv
    awk -F, -v value="$value" '{ print $1 "," $2 "," value ",,," $6 ",ok,,,a note,,," }' ../rows >>findings.csv
    for probe in $(cut -d, -f1 ../rows | uniq); do
        exits 0 gnuplot --default-settings "$SOURCE/scripts/$probe.gp"
        xmllint --noout "$probe.svg"
    done
done
