#!/usr/bin/env bash
# The summary fits one screen in every form, and its advice rests on findings.
# shellcheck source=tests/support/cli.sh
. "$SOURCE/tests/support/cli.sh"
export WAVEPROBE_OPENCL_LIBRARY=$WORK/none.so
simulated=$SOURCE/tests/data/simulated
real=$(echo "$RELEASED"/amd-epyc/*/20261229T140210Z)

exits 0 "$WAVEPROBE" summary "$simulated/gtx480"
same "$(sed -n '4,8s/^  //p' out | awk -F'  +' '{ print $1 "=" $2 }' | paste -sd,)" \
    'Wavefront size=32,Branch granularity=32,Issue width=1,Local memory banks=32,FP32 over FP64=12.4x'
has out '(fp64.ratio) is 12.4x, which differs from the documented value: 2 or 8.'
has out 'a multiple of 32 work-items'
has out 'only where 32 neighbours take the same path (branch.granularity)'
has out 'Pad local rows of 32 words'
has out 'float4 is about as fast as on float'

typed vliw5 'device_name,Cypress' vliw,{width,ilp_gain,chains_to_saturate},5 vliw,utilisation_1d,20 \
    vliw,utilisation_4d,80 'wavefront,size,,inconclusive,too noisy' 'lds,banks,,failed,wrong output'
exits 0 "$WAVEPROBE" summary vliw5
has out 'A chain of float4 does 4 times the work of a chain of float'
has out '5 independent chains'
has out 'Some measurements failed in lds, where banks failed: wrong output.'
for unfounded in 'Make groups' 'A branch saves' Pad padding; do
    lacks out "$unfounded"
done

# The caches are there however many other rows there are, and a reason is given in place.
exits 0 "$WAVEPROBE" summary "$real"
same "$(grep -c '^  Level [12] cache  .*iB' out)" 2 "the count of cache sizes"
has out 'that comes from pipeline depth'
lacks out 'the report says'

# Every row, every tip and more disagreements than there is room for, alone and side by side.
hostile='[url=x]<b>*a*|"b"[/code]'
for name in first second third; do
    mkdir $name
    printf '%s\n' key,value "device_name,\"$name ${hostile//\"/\"\"}\"" outcome,interrupted >$name/run.csv
    awk 'BEGIN { FS = OFS = "," } $7 == "ok" { print $1, $2, $3, "differs", 1; next }
        NR == 1 { print "probe,finding,value,check,expected" }' "$real/findings.csv" >$name/findings.csv
    printf '%s\n' lds,banks,32,, bandwidth,read,5,, transfer,host_to_device,5,, >>$name/findings.csv
done
for runs in first 'first second third'; do
    for form in '' --markdown --bbcode; do
        read -ra arguments <<<"$runs $form"
        exits 0 "$WAVEPROBE" summary "${arguments[@]}"
        lines=$(wc -l <out)
        ((lines >= 28 && lines <= 30)) || fail "the fullest summary of $runs $form has $lines lines"
        has out 'more such remarks'
    done
    has out '(url=x)<b>*a*|"b"(/code)'
    same "$(grep -c -e '\[/code' -e '\[url' out)" 1 "the count of tags that could be a name's"
done
exits 0 "$WAVEPROBE" summary first --markdown
has out '\[url=x\]\<b\>\*a\*\|"b"'

exits 0 "$WAVEPROBE" summary "$simulated"/{gt200,qv100}
grep -qE '^  Local memory banks +16 +32$' out || fail "the cards don't stand side by side"
has out 'a multiple of 32 on both'
has out 'pad rows of 16 words on GeForce GTX 285 (simulated); pad rows of 32 words on Quadro GV100'

exits 0 "$WAVEPROBE" summary "$real" "$RELEASED"/pthread-haswell-*
has out 'Padding: unnecessary on both'

# The JSON has every finding with its stored value, and the manual names each of its members.
exits 0 "$WAVEPROBE" summary "$real" first --json
same "$(jq -r '.runs[0].findings[] | [.probe, .finding, .value // "", .status] | join(",")' out)" \
    "$(tail -n +2 "$real/findings.csv" | cut -d, -f1-3,7)" "the list of findings"
same "$(jq -r '.runs[1].device' out)" "first $hostile"
same "$(jq -c '.runs[1].findings[0].expected' out)" '[1]'
for member in $(jq -r '[., .runs[0], .runs[0].findings[0], .runs[0].tips[0]][] | keys[]' out); do
    has "$SOURCE/docs/results.md" "\`$member\`"
done

exits 0 "$WAVEPROBE" summary "$RELEASED/pocl-versions" --json
same "$(jq -r '.runs[] | "\(.name): \(.repeats)"' out | paste -sd';')" \
    'AMD EPYC, PoCL 3.1: 5;AMD EPYC, PoCL 5.0: 5;AMD EPYC, PoCL 7.1: 5'

# Stored with six digits, these ends of intervals are 103.5 and 204.5, which round the other way.
mkdir halfway
printf '%s\n' series,x,y,y_low,y_high fp32,1,205,204.50004,206 fp64,1,103,102,103.49996 >halfway/fp64.csv
exits 0 "$WAVEPROBE" summary halfway
mv out before_storing
exits 0 "$WAVEPROBE" analyze halfway
has out 'FP64 peak: 103 GFLOP/s (102 to 104)'
same "$(sed -n '/^Summary/,$p' out | head -n -3)" "$(<before_storing)" "the summary that analyze ends with"
for stored in halfway halfway/report.html; do
    exits 0 "$WAVEPROBE" summary "$stored"
    same "$(<out)" "$(<before_storing)" "the summary of $stored"
done

# Side by side, a rough size is its interval, and a cache that a whole curve lacks was not left unmeasured.
typed two-caches device_name,Two
printf '%s\n' probe,finding,value,low,high,unit,status latency,level2_size,31457280,25165824,50331648,B,noisy \
    latency,memory_latency,345,,,ns,ok >two-caches/findings.csv
typed three-caches device_name,Three latency,level3_size,8,ok,
typed no-curve device_name,None fp64,ratio,2,ok,
exits 0 "$WAVEPROBE" summary two-caches three-caches no-curve
has out '24 to 48 MiB'
same "$(grep -c 'Level 3 cache *none found .*not measured$' out)" 1 "the row of the third cache"

refuses 2 'exclude each other' "$WAVEPROBE" summary first --json --bbcode
refuses 2 'does not exist' "$WAVEPROBE" summary nowhere
