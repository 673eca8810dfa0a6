#!/usr/bin/env bash
# `plot --chart` writes one chart for an article, whose text can be read at any size.
# shellcheck source=tests/support/cli.sh
. "$SOURCE/tests/support/cli.sh"
export WAVEPROBE_OPENCL_LIBRARY=$WORK/none.so
simulated=$SOURCE/tests/data/simulated

# card FOLDER L1-KIB L1-NS: one cache, and memory at 300 ns.
card() {
    typed "$1" "device_name,Card $1"
    printf '%s\n' series,x,y,y_unit scalar,{1024,2048},7,ns >"$1/latency.csv"
    for ((kib = 1; kib <= 65536; kib *= 2)); do
        echo "global,$((kib << 10)),$((kib <= $2 ? $3 : 300)),ns"
    done >>"$1/latency.csv"
    printf '%s\n' probe,finding,value,unit,status "latency,level1_size,$(($2 << 10)),B,ok" \
        "latency,level1_latency,$3,ns,ok" latency,memory_latency,300,ns,ok >"$1/findings.csv"
}
card a 32 20
card b 128 21
card c 64 40

# texts FILE: the x, y and words of each text, a line each.
texts() {
    tr -d '\n\t' <"$1" | sed 's/<g transform/\n&/g' |
        sed -nE 's/^<g transform="translate\(([0-9.-]+),([0-9.-]+)\)[^>]*><text>(<tspan[^>]*>)?([^<]+)<.*/\1 \2 \4/p'
}

# smallest_text FILE: in whole pixels of the image.
smallest_text() {
    local width page
    read -r width page < <(sed -nE 's/.* width="([0-9]+)" .*viewBox="0 0 ([0-9]+) .*/\1 \2/p' "$1")
    grep -oP 'font-size="\K[0-9.]+' "$1" | sort -n | awk -v scale="$width" -v page="$page" 'NR == 1 { printf "%.0f", $1 * scale / page }'
}

echo "One card has that series alone, and its levels lie on their stretches"
exits 0 "$WAVEPROBE" plot a -o one --chart Latency.GLOBAL --name 'My card' --png
same "$(cd one && echo *)" 'latency.global.png latency.global.svg'
has one/latency.global.svg '>My card<'
lacks one/latency.global.svg 'Card a'
lacks one/latency.global.svg '<title'
lacks one/latency.global.svg 'scalar path'
texts one/latency.global.svg >placed
read -r l1_x l1_y _ < <(grep ' L1 32 KiB, 20 ns$' placed)
read -r memory_x memory_y _ < <(grep ' memory 300 ns$' placed)
read -r _ tick_y _ < <(grep ' 20$' placed)
((${l1_x%.*} < 400 && ${memory_x%.*} > 550 && ${memory_y%.*} < ${l1_y%.*})) || fail "the levels are misplaced"
((${tick_y%.*} - ${l1_y%.*} > 0 && ${tick_y%.*} - ${l1_y%.*} < 20)) || fail "L1 is not just above 20 ns"
exits 0 "$WAVEPROBE" plot a -o one --probe latency --chart latency.paths
has one/latency.svg '>L1 32 KiB, 20 ns<'
has one/latency.paths.svg '>scalar path<'

echo "Several cards have their names in order, and one with no curve is named"
exits 0 "$WAVEPROBE" plot a b c "$simulated/gt200" -o three --chart latency.global --name First --name Second
for text in First Second 'Card c' 'L1 32 KiB, 20 ns' 'L1 128 KiB, 21 ns' 'L1 64 KiB, 40 ns' \
    'No data for GeForce GTX 285 (simulated).'; do
    has three/latency.global.svg ">$text<"
done
colour_of() {
    grep -B1 -F ">$1<" three/latency.global.svg | grep -oP 'fill="\Krgb[^"]+' | tr -d ' '
}
same "$(colour_of 'L1 32 KiB, 20 ns') $(colour_of 'L1 128 KiB, 21 ns')" 'rgb(0,114,178) rgb(213,94,0)' "the colours of the first two cards"
same "$(texts three/latency.global.svg | awk '/ (L1|memory) / { for (i = 0; i < n; i++) close_by += (x[i] - $1) ^ 2 < 90 ^ 2 && (y[i] - $2) ^ 2 < 12 ^ 2
    x[n + 0] = $1; y[n++] = $2 } END { print n, close_by + 0 }')" '6 0' "the counts of levels, and of those that cover each other"
card d 16 50
card e 8 60
exits 0 "$WAVEPROBE" plot a b c d e -o five --chart latency.global
has five/latency.global.svg '>Card e: L1 8 KiB<'

echo "A name keeps two runs of one set-up apart, heads the picture, and stays text"
repeats=$RELEASED/pocl-versions/3.1
# shellcheck disable=SC2016
hostile='`touch gotcha`",@a <b>/..'
exits 0 "$WAVEPROBE" plot "$repeats"/{1,2} -o apart --chart fp64.fp32_rate --name Before --name "$hostile"
same "$(xmllint --xpath 'string(/)' apart/fp64.fp32_rate.svg | grep -cF -e Before -e "$hostile")" 2 "the count of bars"
lacks apart/fp64.fp32_rate.svg '>FP64<'
exits 0 "$WAVEPROBE" plot a b -o pictures --name Old --name "$hostile" --png
same "$(cd pictures && echo chip*)" 'chip-1-old.png chip-1-old.svg chip-2-touch-gotcha-a-b.png chip-2-touch-gotcha-a-b.svg'
has pictures/chip-1-old.svg '>Old<'
has pictures/chip-1-old.svg '>Card a<'
has pictures/chip-1-old.svg 'fill="#ffffff"'
same "$(file -b pictures/chip-1-old.png | cut -d, -f2)" \
    " 1440 x $((3 * $(grep -oP 'viewBox="0 0 480 \K[0-9]+' pictures/chip-1-old.svg)))" "the size of the picture"
[[ -z $(find . "${TMPDIR:-/tmp}" -maxdepth 2 -name gotcha 2>/dev/null) ]] || fail "a name was run"

echo "Text grows with the image"
for row in 600x400:11 1920x1080:20 3840x2160:41 500x1500:11; do
    exits 0 "$WAVEPROBE" plot a b c -o sized --chart latency.global --size "${row%:*}"
    same "$(smallest_text sized/latency.global.svg)" "${row#*:}" "the smallest text at ${row%:*}"
    [[ ! -s err ]] || fail "a readable chart has a note"
done
exits 0 "$WAVEPROBE" plot a b c -o sized --chart latency.global --size 200x200
has err 'latency.global.svg has text of only'

echo "A page leaves out what it has no room for, and its first chart has the most room"
exits 0 "$WAVEPROBE" plot "$simulated"/{gt200,gtx480,qv100} -o page --probe branch --size 1920x1080
(($(smallest_text page/branch.svg) >= 13)) || fail "the page can't be read"
has page/branch.svg '>Pixels in linear order<'
has page/branch.svg 'This size has room for 6 of the 7 charts.'
has err 'branch.svg has room for 6 of its 7 charts'
exits 0 "$WAVEPROBE" plot "$simulated/qv100" -o page --probe branch
same "$(texts page/branch.svg | awk '/Column width/ { print ($1 > 450 && $1 < 650 ? "whole" : "half") }' | xargs)" \
    'whole half half' "the widths of the charts"

echo "A wrong name gets the right ones"
refuses 2 'unknown chart "latency.globl"' "$WAVEPROBE" plot a -o none --chart latency.globl
# shellcheck disable=SC2016
has err '`latency.global`'
refuses 2 'one of the charts of latency' "$WAVEPROBE" plot a -o none --chart latency
for name in latency.global latency.scalar latency.paths; do
    has err $name
done
lacks err latency.constant
refuses 2 'unknown chart' "$WAVEPROBE" plot a -o none --chart ../x
has err PROBE.SERIES
refuses 2 'has a value for peak.fp32' "$WAVEPROBE" plot a -o none --chart peak.fp32
has err 'run peak'
refuses 2 '--name is given 2 times, for 1 folder' "$WAVEPROBE" plot a -o none --name x --name y
[[ ! -e none ]] || fail "a refused command made a folder"

for script in "$SOURCE"/scripts/*.gp; do
    same "$(sed -n 's/^  name: //p' "$script" | cat - <(sed -nE 's/^  (series|finding) ([^:]+):.*/\2/p' "$script" | sort -u) |
        sort | uniq -d)" '' "the list of charts in $script whose name is taken"
done
