#!/usr/bin/env bash
# Each verdict of compare, on runs that are typed in.
# shellcheck source=tests/support/cli.sh
. "$SOURCE/tests/support/cli.sh"
export WAVEPROBE_OPENCL_LIBRARY=$WORK/none.so

for i in 1 2 3 4 5; do
    typed old/$i 'device_name,Card|driver_version,1|revision.vliw,1' \
        fp64,fp32_rate,100$i fp64,fp64_rate,50$i lds,latency,20.$i lds,read_bandwidth,90$i \
        wavefront,size,64 vliw,width,5 lds,banks,32 lds,broadcast,,inconclusive \
        'peak,fp16,,unsupported' 'peak,int8,,failed,crashed' peak,int32,7$i texture,nearest,5
    typed new/$i 'device_name,Card|driver_version,2|revision.vliw,2' \
        fp64,fp32_rate,90$i fp64,fp64_rate,50$((6 - i)) lds,latency,15.$i 'lds,read_bandwidth,,failed,wrong output' \
        wavefront,size,32 vliw,width,4 lds,banks,,inconclusive lds,broadcast,,inconclusive \
        'peak,fp16,,unsupported' peak,int8,9 peak,int32,$((5 + i))0
done

exits 0 "$WAVEPROBE" compare old new --csv
has out probe,finding,old,new,change_percent,verdict
for pair in fp64.fp32_rate:worse fp64.fp64_rate:same lds.latency:better lds.read_bandwidth:broken \
    wavefront.size:changed vliw.width:incomparable lds.banks:unclear lds.broadcast:unclear peak.fp16:same \
    peak.int8:fixed peak.int32:unclear texture.nearest:missing; do
    verdict "${pair%:*}" "${pair#*:}"
done
same "$(sed -n '4,6p' out | cut -d, -f2 | xargs)" "size latency fp32_rate" "the order"

exits 1 "$WAVEPROBE" compare old new --fail-on-regression
has out 'driver_version: 1 -> 2'
has out 'wrong output'
lacks out 'devices are different'
exits 0 "$WAVEPROBE" compare old old --fail-on-regression

exits 0 "$WAVEPROBE" compare old/1 new/1 --csv
verdict fp64.fp32_rate unclear
verdict wavefront.size changed
exits 0 "$WAVEPROBE" compare old/1 new/1
has out 'waveprobe run lds fp64 peak --repeat 5'

typed other 'device_name,=Other' fp64,fp32_rate,5000
exits 0 "$WAVEPROBE" compare old/1 other
has out 'devices are different'
exits 0 "$WAVEPROBE" compare old/1 other --csv
verdict fp64.fp32_rate better
has out ",'=Other"

# Which way is better follows from the unit, with one run on each side as with several.
in_units() {
    mkdir -p "$1"
    printf '%s\n' probe,finding,value,unit "latency,level1_latency,$2,cycles" "sustained,retained,$3,%" \
        "vliw,utilisation_1d,$3,%" "sustained,power,$2,W" "async,alu_alu_full,$4,%" >"$1/findings.csv"
}
for i in 1 2 3; do
    in_units fast/$i 300 100 25
    in_units slow/$i 900 40 2
done
for run in '' /1; do
    exits 1 "$WAVEPROBE" compare "fast$run" "slow$run" --csv --fail-on-regression
    for pair in latency.level1_latency:worse sustained.retained:worse vliw.utilisation_1d:changed \
        sustained.power:changed; do
        verdict "${pair%:*}" "${pair#*:}"
    done
done
verdict async.alu_alu_full unclear
exits 0 "$WAVEPROBE" compare slow/1 fast/1 --csv --fail-on-regression
verdict latency.level1_latency better
verdict sustained.retained better

# A point that now gives wrong output, though the findings do without it.
mkdir right wrong
printf '%s\n' series,x,y,y_unit fp32,{1\,100,2\,10,3\,50},GFLOP/s >right/fp64.csv
printf '%s\n' series,x,y,y_unit,status,note fp32,{1\,100,3\,5},GFLOP/s 'fp32,2,,,failed,wrong output' >wrong/fp64.csv
exits 1 "$WAVEPROBE" compare right wrong --fail-on-regression
grep -q 'broken .*failed_points.*wrong output' out || fail "the wrong point is not reported"
grep -q 'worse .*fp32 at 3' out || fail "the point that moved is not listed"

mkdir mixed && cp -r old new mixed
refuses 2 'different drivers' "$WAVEPROBE" compare mixed new
refuses 2 'needs OLD NEW' "$WAVEPROBE" compare old
echo format_version,2 >>new/3/run.csv
refuses 2 'new/3/run.csv, line 5: the result format is newer' "$WAVEPROBE" compare old new
truncate -s 65M new/1/findings.csv
refuses 2 'limit of 64 MiB' "$WAVEPROBE" compare old new
