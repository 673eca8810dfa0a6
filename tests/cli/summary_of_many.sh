#!/usr/bin/env bash
# Beyond six set-ups the summary has a row for each, in the order of --sort, and --csv has them all.
# shellcheck source=tests/support/cli.sh
. "$SOURCE/tests/support/cli.sh"
export WAVEPROBE_OPENCL_LIBRARY=$WORK/none.so

# card FOLDER NAME FINDING-ROW...
card() {
    mkdir -p "cards/$1"
    printf '%s\n' key,value "device_name,$2" driver_version,1 >"cards/$1/run.csv"
    printf '%s\n' probe,finding,value,low,high,unit,status,busy,check "${@:3}" >"cards/$1/findings.csv"
}
card 1 Alpha peak,fp32,100,99,101,GFLOP/s,ok latency,memory_latency,300,299,301,ns,ok wavefront,size,32,32,32,items,ok
card 2 Bravo peak,fp32,900,500,990,GFLOP/s,noisy latency,memory_latency,200,199,201,ns,ok wavefront,size,64,64,64,items,ok
card 3 Charlie peak,fp32,,,,GFLOP/s,inconclusive wavefront,size,32,32,32,items,ok
card 4 Delta peak,fp32,300,299,301,GFLOP/s,noisy,1 wavefront,size,32,32,32,items,ok lines,tlb_reach,4096,4096,,B,ok
card 5 Echo fp64,fp32_rate,500,499,501,GFLOP/s,ok latency,memory_latency,250,249,251,ns,ok
card 6 Foxtrot 'peak,fp32,400,399,401,GFLOP/s,ok,,above limit' 'peak,"new;one",1,,,,ok'
exits 0 "$WAVEPROBE" summary cards --sort peak.fp32
grep -qE '^ +Bravo +Echo +Foxtrot +Delta +Alpha +Charlie$' out || fail "six cards have no columns in order"
card 7 '=1+1' peak,fp32,,,,GFLOP/s,failed

order() {
    exits 0 "$WAVEPROBE" summary cards --csv "$@"
    tail -n +2 out | cut -d, -f1 | paste -sd' '
}
same "$(order)" "Alpha Bravo Charlie Delta Echo Foxtrot '=1+1"
same "$(order --sort peak.fp32)" "Bravo Echo Foxtrot Delta Alpha Charlie '=1+1"
same "$(order --sort MEMORY_LATENCY)" "Bravo Echo Alpha Charlie Delta Foxtrot '=1+1"
refuses 2 "did you mean \`peak.fp32\`?" "$WAVEPROBE" summary cards --sort paek.fp32
refuses 2 'vliw.width and pixel_vliw.width' "$WAVEPROBE" summary cards --sort width

echo "A doubt stays beside its value"
exits 0 "$WAVEPROBE" summary cards --sort peak.fp32
has out 'by peak.fp32, the highest first'
same "$(sed -n '5,11p' out | awk '{ print $1, $2, $3 }' | paste -sd,)" \
    'Bravo *900 64,Echo 500 -,Foxtrot 400 -,Delta !300 32,Alpha 100 32,Charlie ? 32,=1+1 failed -'
has out 'FP32 peak (GFLOP/s)'
has out 'Key: * noisy, ! timed on a busy machine, ? inconclusive, - not measured.'
has out 'Group size: a multiple of 32 on 3 cards; a multiple of 64 on 1 (wavefront.size).'
exits 0 "$WAVEPROBE" summary cards --markdown
has out '| Bravo | 900 GFLOP/s (noisy) | 64 | 200 ns |'

# cell CARD COLUMN: the value and its status.
cell() {
    awk -F, -v card="$1" -v name="$2" 'NR == 1 { for (i = 1; i <= NF; i++) place[$i] = i }
        $1 == card { print $place[name] "," $place[name ".status"] }' out
}
exits 0 "$WAVEPROBE" summary cards --csv
same "$(head -n 1 out | cut -d, -f1-5)" name,device,driver,wavefront.size,wavefront.size.status
same "$(awk -F, '{ print NF }' out | sort -u)" 15 "the count of cells in each row"
same "$(cell Alpha peak.fp32)" 100,ok
same "$(cell Bravo peak.fp32)" 900,noisy
same "$(cell Charlie peak.fp32)" ,inconclusive
same "$(cell Delta peak.fp32)" 300,busy
same "$(cell Delta lines.tlb_reach)" '4096,at least'
same "$(cell Echo peak.fp32)" ',not measured'
same "$(cell Foxtrot peak.fp32)" '400,above limit'
has out '"peak.new;one","peak.new;one.status"'
