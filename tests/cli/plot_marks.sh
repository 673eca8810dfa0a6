#!/usr/bin/env bash
# A plot says all that its findings say of a figure: busy, at odds, rough, a lower bound, or cut off.
# shellcheck source=tests/support/cli.sh
. "$SOURCE/tests/support/cli.sh"
export WAVEPROBE_OPENCL_LIBRARY=$WORK/none.so

# run FOLDER PROBE 'POINT...' FINDING...: its points are in $unit, and it is drawn into <probe>.svg.
run() {
    typed "$1" "device_name,$1"
    # shellcheck disable=SC2086
    printf '%s\n' y_unit,series,x,y,y_low,y_high,status,busy $3 | sed "1!s|^|$unit,|" >"$1/$2.csv"
    printf '%s\n' probe,finding,value,low,high,unit,status,check,busy "${@:4}" >"$1/findings.csv"
    exits 0 "$WAVEPROBE" plot "$1" -o . --probe "$2"
}
arrow='An arrow ends an interval'

unit=GFLOP/s
run calm peak fp32_mad,1,90,89,91,ok, peak,fp32,100,99,101,GFLOP/s,ok,,
has peak.svg '>100<'
for word in usy isagrees Hollow "$arrow"; do
    lacks peak.svg "$word"
done

run marked peak 'fp32_mad,1,90,80,95,noisy,1 fp32_fma,1,80,70,85,noisy,' peak,fp32,100,90,400,GFLOP/s,noisy,,1 \
    'peak,fp64,70,69,71,GFLOP/s,ok,above limit,' peak,fp16,60,50,65,GFLOP/s,noisy,,
for text in '100 (busy)' '90 (busy)' '80 (noisy)' '70 (disagrees)' '60 (noisy)' \
    'Peak rates: FP32 100 GFLOP/s (busy), FP64 70 GFLOP/s (disagrees)'; do
    has peak.svg ">$text<"
done
[[ $(xmllint --xpath 'string(/)' peak.svg | tr -s ' \t\n' ' ') == *"$arrow"* ]] || fail "a cut interval is not explained"
exits 0 "$WAVEPROBE" plot calm marked -o . --probe peak
for text in '100 (busy)' '90 (busy)' '70 (disagrees)'; do
    has peak.svg ">$text<"
done

# Only an arrow's head is an opaque polygon outside the markers' definitions.
heads() {
    xmllint --xpath 'count(//*[local-name() = "polygon"][not(@fill-opacity or ancestor::*[local-name() = "defs"])])' "$1"
}
unit=ns
run whole lines 'span,1024,100,95,105,ok, span,2048,100,90,110,noisy,' lines,tlb_reach,2048,2048,,B,ok,,
same "$(heads lines.svg)" 0 "the count of arrows"
has lines.svg '>Reach of the TLB at least 2 KiB.<'
has lines.svg '>reach of at least 2 KiB<'
run cut latency 'global,1024,100,95,900,noisy, global,2048,100,5,110,noisy, global,4096,100,95,105,ok,' \
    latency,level1_size,2048,768,4096,B,noisy,,
same "$(heads latency.svg)" 2 "the count of arrows"
has latency.svg '>Caches: level 1 of 768 B to 4 KiB<'
