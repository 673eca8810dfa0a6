#!/usr/bin/env bash
# chip.svg draws what was measured, and nothing that was only claimed or documented.
# shellcheck source=tests/support/cli.sh
. "$SOURCE/tests/support/cli.sh"
export WAVEPROBE_OPENCL_LIBRARY=$WORK/none.so

# cells FILE COLOUR
cells() {
    xmllint --xpath "count(//*[local-name() = 'rect'][@fill = '$2'])" "$1"
}
blue='#56b4e9' orange='#f0a830' pink='#e08fbb'

# picture FOLDER: as the report has it, which is also how chip.svg is written.
picture() {
    exits 0 "$WAVEPROBE" report "$1" -o -
    sed -n '/<svg xmlns/,/^<\/svg>/{s/^<div>//;p}' out >chip.svg
    xmllint --noout chip.svg
}

typed hd5870 'device_name,Cypress <a> & co|compute_units,99' occupancy,units,20 wavefront,size,64 vliw,width,5 lds,banks,32 \
    latency,level1_size,8192 latency,level1_latency,200 latency,level2_size,524288,noisy latency,memory_latency,600 \
    bandwidth,read,130 bandwidth,level1_read,435 bandwidth,level2_read,435 transfer,host_to_device,6
printf '%s\n' series,x,y read,{65536,131072},435 >hd5870/bandwidth.csv
picture hd5870
for text in '20 compute units' 'Wave of 64 work-items' '5 issue slots' '32 banks' 'L1 cache, 8 KiB' \
    'L2 cache, ~512 KiB' '600 ns · reads 130 GB/s' 'in 6 GB/s' 'Cypress &#60;a&#62; &#38; co'; do
    has chip.svg ">$text<"
done
# One unit's tile is white, since it opens out into the panel.
same "$(cells chip.svg $blue) $(cells chip.svg $orange) $(cells chip.svg $pink)" "$((19 + 64)) 5 32" "the counts of cells"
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
same "$(cells chip.svg $blue) $(cells chip.svg $orange) $(cells chip.svg $pink)" '0 0 0' "the counts of cells"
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
cmp chip.svg inside-rtx2060/chip.svg || fail "the report has another picture than the folder"
