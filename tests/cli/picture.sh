#!/usr/bin/env bash
# chip.svg draws what was measured, and nothing that was only claimed or documented.
# shellcheck source=tests/support/cli.sh
. "$SOURCE/tests/support/cli.sh"
export WAVEPROBE_OPENCL_LIBRARY=$WORK/none.so

# cells COLOUR: the count of dashes in the rows of that colour, each of which is one line.
cells() {
    sed -nE "s/^<path d=\"M[0-9. ]+h([0-9.]+)\" .*dasharray=\"([0-9.]+) ([0-9.]+)\" stroke=\"$1\".*/\1 \2 \3/p" chip.svg |
        awk '{ count += int($1 / ($2 + $3)) + 1 } END { print count + 0 }'
}
blue='#56b4e9' orange='#f0a830' pink='#e08fbb'

# picture FOLDER [OPTION...]: into chip.svg, in the dark theme. A run with no curve to draw gets one.
picture() {
    [[ -f $1/launch.csv ]] || printf '%s\n' series,x,y unknown,1,1 >"$1/launch.csv"
    rm -rf drawn
    PATH=$WORK/nothing "$WAVEPROBE" plot "$@" --dark -o drawn >out 2>err || has err 'cannot run gnuplot'
    cp drawn/chip*.svg chip.svg
    xmllint --noout chip.svg
}

typed hd5870 'device_name,Cypress <a> & co|compute_units,99' occupancy,units,20 wavefront,size,64 vliw,width,5 lds,banks,32 \
    latency,level1_size,8192 latency,level1_latency,200 latency,level2_size,524288,noisy latency,memory_latency,600 \
    bandwidth,read,130 bandwidth,level1_read,435 bandwidth,level2_read,435 transfer,host_to_device,6
printf '%s\n' series,x,y read,{65536,131072},435 >hd5870/bandwidth.csv
picture hd5870
for text in '20 compute units' 'Wave of 64 work-items' '5 issue slots' '32 banks' 'L1 cache, 8 KiB' \
    'L2 cache, ~512 KiB' '~ marks a noisy figure.' '600 ns · reads 130 GB/s' 'in 6 GB/s' 'Cypress &#60;a&#62; &#38; co'; do
    has chip.svg ">$text<"
done
# One unit's tile is white, since it opens out into the panel.
same "$(cells $blue) $(cells $orange) $(cells $pink)" "$((19 + 64)) 5 32" "the counts of cells"
# The curve has that rate only at sizes that level 1 can't hold.
has chip.svg '>200 ns<'
same "$(grep -c '435 GB/s' chip.svg)" 1 "the count of caches with that rate"

# The driver's claims and the table of chips know all of this card, and the picture takes none of it.
typed unknown 'device_name,Tahiti|device_type,GPU|compute_units,32|wave_size,64|clock_mhz,925' \
    'wavefront,size,,inconclusive,too noisy' 'lds,banks,,failed,wrong output'
printf '%s\n' series,x,y fp32,1,90000 >unknown/fp64.csv
picture unknown
for text in 'Compute units: not measured' 'Wave size: inconclusive' 'banks: failed' 'Caches: not measured'; do
    has chip.svg ">$text<"
done
same "$(cells $blue) $(cells $orange) $(cells $pink)" '0 0 0' "the counts of cells"
same "$(xmllint --xpath 'string(/)' chip.svg | grep -oE '\b[0-9]+\b' | xargs)" 1 "the numbers besides that of GCN 1"

typed rates 'device_name,A' bandwidth,level2_read,435
picture rates
has chip.svg '>L2 cache<'
has chip.svg '>435 GB/s<'

typed absurd 'device_name,A' occupancy,units,1e30 wavefront,size,1e30 lds,banks,0.2 latency,level1_size,1e300
picture absurd
(($(wc -c <chip.svg) < 10000)) || fail "absurd counts were drawn one by one"

cp -r "$SOURCE/tests/data/simulated/inside-rtx2060" .
exits 0 "$WAVEPROBE" analyze inside-rtx2060
has inside-rtx2060/chip.svg '>One unit holds 1024 work-items, 64 registers each<'
picture inside-rtx2060
cmp chip.svg inside-rtx2060/chip.svg || fail "plot draws another picture than the run has"

# A rough size is its range. Marks are explained, and a long subtitle is whole.
label='a label that goes on for a good deal longer than one line of the picture has room for'
typed marked "device_name,A|label,$label"
printf '%s\n' probe,finding,value,low,high,status,check,busy latency,level1_size,458752,262144,1572864,noisy,, \
    latency,level2_size,31457280,25165824,50331648,noisy,, latency,level1_latency,20,19,25,noisy,, \
    bandwidth,read,130,100,140,noisy,,1 wavefront,size,16,16,16,ok,differs, >marked/findings.csv
picture marked
for text in 'L1 cache, 256 KiB to 1.5 MiB' 'L2 cache, 24 to 48 MiB' '~20 ns' 'reads 130 GB/s*' '! Wave of 16 work-items' \
    '* marks a figure from a busy machine.' '! marks a figure at odds with the documented one.'; do
    has chip.svg ">$text<"
done
[[ $(xmllint --xpath 'string(/)' chip.svg | xargs) == *"$label"* ]] || fail "the subtitle is cut"
lacks inside-rtx2060/chip.svg 'busy machine'

# In a report, the picture takes its colours from the page, has no ids, and each link has its target.
exits 0 "$WAVEPROBE" report hd5870 -o page.html
sed -n '/<svg xmlns.*class="chip"/,/^<\/svg>/{s/^.*<svg/<svg/;p}' page.html >chip.svg
xmllint --noout chip.svg
has chip.svg '<a href="#latency">600 ns</a> · <a href="#bandwidth">reads 130 GB/s</a>'
same "$(grep -cE ' id=|[":]#[0-9a-f]{6}' chip.svg)" 0 "the count of ids and fixed colours"
while read -r target; do
    has page.html " id=\"$target\""
done < <(grep -oP 'href="#\K[^"]+' chip.svg | sort -u)
while read -r variable; do
    same "$(grep -c -- "$variable: #" page.html)" 2 "the count of themes that set $variable"
done < <(grep -oP 'var\(\K[^)]+' chip.svg | sort -u)
(($(wc -c <chip.svg) < 8000)) || fail "a hundred pictures would make a heavy page"
