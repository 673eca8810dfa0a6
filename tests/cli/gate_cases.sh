#!/usr/bin/env bash
# A gate passes only what it has judged: the comparisons in tests/data/gate, and others of their kinds.
# shellcheck source=tests/support/cli.sh
. "$SOURCE/tests/support/cli.sh"
# shellcheck source=tests/support/modelled_driver.sh
. "$SOURCE/tests/support/modelled_driver.sh"
export WAVEPROBE_OPENCL_LIBRARY=$WORK/none.so
cp -r "$SOURCE"/tests/data/gate/* .

gate() {
    exits "$1" "$WAVEPROBE" compare "${@:2}"
}

# incomplete REASON ARGUMENT...: every form of the gate says so, and only the hint names a folder.
incomplete() {
    gate 2 "${@:2}" --fail-on-regression
    has out "$1"
    has err "$1"
    gate 125 "${@:2}" --bisect --json
    same "$(jq -r .outcome out)" 'cannot tell' "the outcome"
    [[ $(jq -r .incomplete out) == *"$1"* ]] || fail "the JSON doesn't say: $1"
    gate 0 "${@:2}"
}

# rates FOLDER VERSION VALUE...: a run for each value of fp64.fp32_rate, which may be a status.
rates() {
    local value run=0
    for value in "${@:3}"; do
        [[ $value == [0-9]* ]] || value=,$value
        typed "$1/$((++run))" "device_name,Card|driver_version,$2|seed,$run" "fp64,fp32_rate,$value" lds,banks,32
    done
}

# A failed run among good ones.
gate 1 one-old-failure/{old,new} --points --threshold 10 --bisect --csv
verdict fp64.fp32:5 worse
has out 'it failed in 1 of 6 old runs and 0 of 5 new runs'
lacks out fixed
gate 1 one-old-failure/{old,allfail} --points --fail-on-regression --csv
verdict fp64.fp32:5 broken
gate 1 one-old-failure/{old,allfail} --fail-on-regression --csv
verdict fp64.failed_points broken
rates flaky 1 100 101 100.5 failed
while read -r status expected values; do
    rm -rf after
    # shellcheck disable=SC2086 # each value is a word
    rates after 2 $values
    gate "$status" flaky after --bisect --csv
    verdict fp64.fp32_rate "$expected"
done <<'END'
0 same 100 101 100.5
0 same 100 101 100.5 failed
125 same 100 101 failed failed failed
1 worse 50 51 50.5
1 worse 50 51 failed
1 broken failed failed
1 broken failed inconclusive
1 broken unsupported unsupported
125 unclear inconclusive inconclusive
END
rates failing 1 failed failed
rates vague 2 inconclusive inconclusive
gate 0 failing vague --csv
verdict fp64.fp32_rate unclear

gate 1 renamed-card/{old,new} --fail-on-regression --csv
same "$(grep Radeon out | cut -d, -f6)" worse "the verdict on the renamed card"

# What the new side lacks.
incomplete 'nothing that counts can be judged on both sides for X' all-inconclusive/{old,new}
incomplete 'did not finish' killed-run/{old,new} --threshold 30
incomplete 'the new side has no run of' lost-device/{old,new}
incomplete 'lack peak.int32, which --only names' missing-probe/{old,new} --threshold 30 \
    --only peak.int32 --only fp64.fp32_rate
incomplete 'nothing that --only "peak.int32" names' missing-probe/{new,old} --only peak.int32 --only fp64.fp32_rate
gate 0 missing-probe/{old,new} --threshold 30 --fail-on-regression
has out 'Of the results that count, 3 could be compared and 16 could not.'
gate 0 missing-probe/{old,new} --threshold 30 --bisect --json
same "$(jq -c '[.compared, .not_compared, .incomplete]' out)" \
    "[3,$(jq '[.comparisons[].findings[] | select(.probe == "peak")] | length' out),\"\"]" "the counts"
cp -r missing-probe/new emptied
echo revision.peak,1 | tee -a emptied/*/run.csv >/dev/null
incomplete 'which they were asked to measure' missing-probe/old emptied --threshold 30

# Each device must have values, and what --only names. A proven loss is still a regression.
rates two/card 1 100 101
typed two/other 'device_name,Other' fp64,fp32_rate,100 lds,banks,32 peak,fp16,,unsupported
cp -r two no_value && cp -r two no_banks
typed no_value/other 'device_name,Other' fp64,fp32_rate,,inconclusive lds,banks,,inconclusive
typed no_banks/other 'device_name,Other' fp64,fp32_rate,100 lds,banks,,inconclusive
incomplete 'judged on both sides for Other' two no_value
incomplete '"lds.banks" names can be judged on both sides for Other' two no_banks --only fp64 --only lds.banks
gate 0 two/other no_banks/other --fail-on-regression
gate 0 two/other two/other --fail-on-regression --only fp64 --only peak.fp16
incomplete 'nothing that counts' two/other two/other --only peak.fp16
rates halved 2 50 51
for option in --bisect --fail-on-regression; do
    gate 1 two halved $option
    has out 'the new side has no run of Other'
done

# No form that people post names a run's folder.
for form in --json --csv --markdown; do
    gate 125 "$WORK"/killed-run/{old,new} --bisect $form
    lacks out killed-run
    has err killed-run/new/1
done

# Set-ups are never pooled, though runs of other probes or points are.
refuses 2 'differ in label: "commit-a" and "commit-b"' "$WAVEPROBE" compare labels-pooled/{old,new} \
    --points --fail-on-regression
modelled_runs old 1 5 1
modelled_runs slow 2 5 3 0.8
cp -r slow tuned && echo env.RADV_PERFTEST,cswave32 >>tuned/4/run.csv
refuses 2 'differ in env.RADV_PERFTEST' "$WAVEPROBE" compare old tuned
cp -r slow varied && sed -i '/^series\|^fp32,3,/!d' varied/2/fp64.csv && echo points,fp64.fp32:3 >>varied/2/run.csv
typed varied/6 'device_name,Modelled card|platform_name,Model|driver_version,2' lds,banks,32
gate 1 old varied --points --bisect
sed -i '1s/$/,status/; s/^fp32,1,shape,[^,]*\(.*\)/fp32,1,shape,\1,failed/' varied/1/fp64.csv
gate 1 old varied --fail-on-regression --csv
verdict fp64.failed_points broken
mv varied/6 old/6 && sed -i /^driver_version/s/2/1/ old/6/run.csv
gate 1 old varied --fail-on-regression --csv
verdict fp64.failed_points broken

# A point that --only names counts. One whose whole probe it names doesn't.
for pattern in fp64.fp32:3 fp64.fp32 'fp64.fp3*'; do
    gate 1 old slow --only "$pattern" --fail-on-regression --csv
    verdict fp64.fp32:3 worse
done
gate 0 old slow --only fp64 --only fp64.fp32:2 --bisect
has out 'Other curve points that moved (1 of the 1'

# A run counts once.
gate 0 copies-as-repeats/{new,old} --points --fail-on-regression
same "$(grep -c '(1 run)$' out)" 2 "the count of sides with one run"
has err 'holds the same run as'
real=$RELEASED/pocl-versions/3.1
cp -r "$real/1" copy && cp -r "$real/1" partial && rm partial/peak.csv && cp -r slow/1 typed_copy
exits 0 "$WAVEPROBE" report "$real" slow -o sent.html
exits 0 "$WAVEPROBE" summary sent.html "$real" "$real/." copy partial slow typed_copy --json
same "$(jq -c '[.runs[].repeats]' out)" '[5,5]' "the repeats"
exits 0 "$WAVEPROBE" history "$real" slow "$real/2" copy typed_copy sent.html --json
same "$(jq -c '[.histories[].findings[].values[].runs] | unique' out)" '[5]' "the runs of each version"
refuses 2 'one run is on both sides' "$WAVEPROBE" compare "$real" copy
# These started in the same second with the same seed, but are other measurements.
cp -r "$real/1" labelled && sed -i 's/^label,.*/label,other/' labelled/run.csv
cp -r "$real/1" slower && awk -F, -v OFS=, 'NR == 2 { $4 /= 2; $5 /= 2; $6 /= 2 } 1' copy/fp64.csv >slower/fp64.csv
exits 0 "$WAVEPROBE" summary copy labelled slower --json
same "$(jq -c '[.runs[].repeats]' out)" '[2,1]' "the repeats"

# Sizes.
gate 0 line-size/{old,new} --csv
verdict lines.line_size changed
while read -r expected finding old new; do
    mkdir -p size/{old,new}
    printf '%s\n' probe,finding,value,low,high,status "${finding/./,},$old" >size/old/findings.csv
    printf '%s\n' probe,finding,value,low,high,status "${finding/./,},$new" >size/new/findings.csv
    gate 0 size/{old,new} --csv
    verdict "$finding" "$expected"
    gate 0 size/{new,old} --csv
    verdict "$finding" "$expected"
done <<'END'
changed latency.level1_size 32768,32768,40960,ok 16384,16384,20480,ok
changed icache.level1_size 4096,,,ok 2048,,,ok
changed latency.level2_size 524288,393216,786432,noisy 262144,196608,327680,noisy
unclear latency.level2_size 524288,262144,786432,noisy 262144,196608,524288,noisy
unclear latency.level2_size 786432,,,ok 524288,,,ok
unclear occupancy.registers 64,,,ok 32,,,ok
END

# The command to measure again names the device in a way that both drivers and any shell accept.
gate 0 renamed-card/{old,new}
has out 'waveprobe run fp64 --repeat 5 -d "AMD Radeon RX 7900 XTX" -o FOLDER'
# shellcheck disable=SC2016 # it must stay text
for side in old:100 new:50; do
    typed "odd/${side%:*}" 'device_name,$(id)`id`%OS%!! Model 7 (rev. B)\;' "fp64,fp32_rate,${side#*:}"
done
gate 0 odd/{old,new} --json
same "$(jq -r '.comparisons[0].rerun_moved' out)" 'waveprobe run fp64 --repeat 5 -d "Model 7 (rev. B)" -o FOLDER'
gate 0 two/other odd/new
has out '--repeat 5 -d DEVICE -o FOLDER'
