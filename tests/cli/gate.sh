#!/usr/bin/env bash
# What counts as a regression in compare, and each of its exit statuses.
# shellcheck source=tests/support/cli.sh
. "$SOURCE/tests/support/cli.sh"
# shellcheck source=tests/support/modelled_driver.sh
. "$SOURCE/tests/support/modelled_driver.sh"
export WAVEPROBE_OPENCL_LIBRARY=$WORK/none.so

gate() {
    exits "$1" "$WAVEPROBE" compare "${@:2}"
}

# The real runs: no finding moved from PoCL 3.1 to 5.0, and nine points did.
pocl=$RELEASED/pocl-versions
gate 0 "$pocl/3.1" "$pocl/5.0" --fail-on-regression
has out 'With --points they do'
gate 1 "$pocl/3.1" "$pocl/5.0" --fail-on-regression --points
grep -q 'worse .*peak.cos at 1 lane (4 x float) .*-68.2%' out || fail "the largest loss is not listed"
gate 0 "$pocl/5.0" "$pocl/7.1" --points
points=$(cat "$pocl"/5.0/1/{fp64,peak}.csv | grep -vc ^series)
same "$(sed -n '/^Curve points/,/^$/p' out | grep -cE ' (fp64|peak)\.')" "$points" "the count of listed points"
gate 0 "$pocl/5.0" "$pocl/7.1" --points --csv
same "$(cut -d, -f2 out | grep -c :)" "$points" "the count of points in the CSV"
gate 0 "$pocl/5.0" "$pocl/7.1" --csv
same "$(head -1 out | sed 's/.*,//') $(cut -d, -f2 out | grep -c : || true)" 'note 0' "the CSV without --points"

modelled_runs old 1 5 1
modelled_runs like 2 5 2
modelled_runs slow 2 5 3 0.8
modelled_runs fast 2 5 4 1.5
gate 0 old like --points --bisect
gate 0 old fast --points --bisect
gate 0 old slow --bisect
gate 1 old slow --points --bisect
has out 'fp64.fp32, shape 3 (8 x float16, fma)'
has out '  waveprobe run --point fp64.fp32:3 --repeat 5 -d "Modelled card" -o FOLDER'
has out 'regression, since fp64.fp32:3 is worse'
gate 1 old slow --points --bisect --json
same "$(jq -r '[.outcome, (.comparisons[0] | (.findings | length), (.points | length), .points[0].kernel,
    .differences[0].key, .rerun_moved)] | join("|")' out)" \
    'regression|3|12|8 x float16, fma|driver_version|waveprobe run --point fp64.fp32:3 --repeat 5 -d "Modelled card" -o FOLDER'

for pattern in fp64 FP64.fp32 'fp64.fp3*' fp64.fp32:3 '*.fp32:?'; do
    gate 1 old slow --points --fail-on-regression --only "$pattern"
done
gate 0 old slow --points --bisect --only fp64.fp64 --only fp64.ratio --csv
same "$(cut -d, -f2 out | cut -d: -f1 | sort -u | xargs)" 'finding fp64 ratio' "what --only lets through"
refuses 2 'matches no finding' "$WAVEPROBE" compare old slow --only fp64 --only fp64.fp23

for threshold in 0 15 15% 2,5; do
    gate 1 old slow --points --bisect --threshold $threshold
done
gate 0 old slow --points --bisect --threshold 25 --csv
verdict fp64.fp32:3 same
modelled_runs slightly 2 5 5 0.975 0.002
modelled_runs steady 1 5 6 1 0.002
gate 0 steady slightly --points --fail-on-regression
gate 1 steady slightly --points --fail-on-regression --threshold 1
refuses 2 'takes a percentage' "$WAVEPROBE" compare old slow --threshold -5
refuses 2 'exclude each other' "$WAVEPROBE" compare old slow --csv --json

# Whatever might hide a loss, or feign one, is "cannot tell".
cannot_tell() {
    gate 125 "${@:2}" --points --bisect
    grep -qF "$1" out err || fail "the reason is not: $1"
}
cannot_tell 'may hide a loss' old/1 like/1
modelled_runs noisy 2 5 7 1 0.3
cannot_tell 'may hide a loss' old noisy
cp -r slow unfinished && sed -i s/finished/unfinished/ unfinished/2/run.csv
cannot_tell 'did not finish' old unfinished
cp -r slow loaded && echo load.slow_percent,80 | tee -a loaded/*/run.csv >/dev/null
cannot_tell 'busy during every new run' old loaded
cp -r slow busy && sed -i '1s/$/,busy/; 2,$s/$/,1/' busy/*/fp64.csv
cannot_tell 'can be judged' old busy
# Runs in which most points are noisy can show a large loss, but not a small one.
modelled_runs small 2 5 8 0.955 && modelled_runs unsteady 2 5 8 0.955 && cp -r slow unsteady_and_slow
sed -i '1s/$/,status/; 2,$s/$/,noisy/' unsteady*/*/fp64.csv
sed -i '1s/$/,y_low,y_high/' unsteady*/*/fp64.csv
for file in unsteady*/*/fp64.csv; do
    awk -F, 'NR > 1 { $0 = $0 "," $4 * 0.99 "," $4 * 1.01 } 1' "$file" >bounded && mv bounded "$file"
done
gate 1 old small --points --bisect
cannot_tell 'its machine may have slowed it' old unsteady
gate 1 old unsteady_and_slow --points --bisect
cp -r like revised && sed -i /^revision/s/1/0/ revised/*/run.csv
cannot_tell 'can be judged' old revised
gate 2 old revised --fail-on-regression
typed elsewhere 'device_name,Modelled card|platform_name,Model' lds,banks,32
cannot_tell 'can be judged' old elsewhere
gate 2 old elsewhere --fail-on-regression
gate 0 old elsewhere
cannot_tell 'does not exist' old missing
cannot_tell 'takes a percentage' --threshold much old slow

# A driver that crashed has broken the points that it never reached.
cp -r like crashed
printf '%s\n' series,x,y,status,note ',,,failed,the driver crashed' | tee crashed/*/fp64.csv >/dev/null
gate 1 old crashed --points --bisect --only fp64.fp32:3 --csv
verdict fp64.fp32:3 broken

# A task in a timeline lasts as long as its run chose, so a longer one is no loss.
for length in 1 9; do
    mkdir task$length
    printf '%s\n' series,x,x_unit,y,y_unit graph_length,1,task,$length,ms >task$length/async.csv
done
gate 0 task1 task9 --points --fail-on-regression --csv
verdict async.graph_length:1 changed

# A run of chosen points has no findings, and the points that it left out are not missing.
cp -r slow chosen && sed -i '/^series\|^fp32,3,/!d' chosen/*/fp64.csv
echo points,fp64.fp32:3 | tee -a chosen/*/run.csv >/dev/null
gate 1 old chosen --points --bisect --csv
same "$(cut -d, -f2,6 out | xargs)" 'finding,verdict fp32:3,worse'
gate 2 old chosen --fail-on-regression
has err --points

typed vague1 '' lds,banks,,inconclusive
typed vague2 '' lds,banks,,inconclusive
cannot_tell 'nothing that counts can be judged' vague1 vague2
! grep -E '^  same|[0-9] same' out || fail "two inconclusive values are called the same"

# Text from a file never reaches a suggested command.
cp -r old odd_old && cp -r slow odd_new
# shellcheck disable=SC2016 # it must stay text
sed -i 's/^fp32,3/$(touch gotcha),3/' odd_*/*/fp64.csv
gate 1 odd_old odd_new --points --fail-on-regression
has out '  waveprobe run fp64 --repeat 5'
