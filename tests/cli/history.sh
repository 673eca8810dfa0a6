#!/usr/bin/env bash
# history, on the stored runs of three releases of PoCL and on modelled versions.
# shellcheck source=tests/support/cli.sh
. "$SOURCE/tests/support/cli.sh"
# shellcheck source=tests/support/modelled_driver.sh
. "$SOURCE/tests/support/modelled_driver.sh"
export WAVEPROBE_OPENCL_LIBRARY=$WORK/none.so

# of FINDING FILTER, in what `history --json` printed
of() {
    jq -r --arg name "$1" ".histories[0].findings[] | select(.probe + \".\" + .finding == \$name) | $2" out | xargs
}

# PoCL 5.0 renamed the device, and the three releases are still one line.
exits 0 "$WAVEPROBE" history "$RELEASED"/pocl-versions/{7.1,3.1,5.0,3.1} --json --only peak
same "$(jq -c '[.histories[].versions]' out)" '[["3.1+debian","5.0","7.1"]]'
same "$(of peak.int32 '.trend, .moved_at[], .values[].runs')" 'worse 7.1 5 5 5'
same "$(of peak.cos:1 '.kernel, .moved_at[], .values[].verdict')" '4 x float 5.0 7.1 worse better'
exits 0 "$WAVEPROBE" history "$RELEASED" --json
same "$(jq '[.histories[] | select(.versions | length == 3)] | length' out)" 1 "the count of devices with three versions"

# The folders' names give no order, and 1.10 follows 1.9.
for minor in {1..12}; do
    factor=$( ((minor < 10)) && echo 1 || echo 0.8)
    modelled_runs "repeated/$((minor * 7 % 13))" "1.$minor" 3 "$minor" "$factor"
    modelled_runs "once/$minor" "1.$minor" 1 "$minor" "$factor"
    modelled_runs "creeping/$minor" "1.$minor" 3 "$minor" "0.$((1000 - 15 * minor))"
done
for folder in repeated once; do
    exits 0 "$WAVEPROBE" history $folder --only fp64 --json
    same "$(jq -r '.histories[0].versions[]' out | xargs)" "$(echo 1.{1..12})" "the order"
    same "$(jq -r '.histories[0].findings[] | select(.moved_at != []) | .finding, .moved_at[]' out | xargs)" \
        'fp32:3 1.10' "what moved in $folder"
done
exits 0 "$WAVEPROBE" history repeated --only fp64.fp32:3 --threshold 30 --json
same "$(of fp64.fp32:3 '.trend, .moved_at[]')" same
exits 0 "$WAVEPROBE" history creeping --only fp64.fp32:3
grep -q "worse, -1.*can't tell at which version" out || fail "a slow fall is missed"

# A percentage is that of the two values beside it, even where other versions' runs decide a step.
for run in 1:a:8.46 1:b:8.4 1:c:10.5 2:a:10.1 2:b:10 2:c:10.2; do
    typed "skewed/${run%:*}" "device_name,Card|driver_version,${run%%:*}" "fp64,fp32_rate,${run##*:}"
done
exits 0 "$WAVEPROBE" history skewed
grep -q '8.46 GFLOP/s *10.1 GFLOP/s .*+19.4%' out || fail "the change is not that of the medians"
for folder in skewed repeated once "$RELEASED/pocl-versions"; do
    exits 0 "$WAVEPROBE" history "$folder" --only fp64 --json
    jq -e 'def is_off($old; $new): . != null and (. - 100 * ($new.value / $old.value - 1) | fabs) > 0.01;
        [.histories[].findings[] | .values as $all | (.trend_percent | is_off($all[0]; $all[-1])),
            ($all[] | . as $new | ($all[] | select(.version == $new.since)) as $old | .change_percent |
                is_off($old; $new), ($new.change_low != null and (. < $new.change_low or . > $new.change_high)))] |
        length > 0 and (any | not)' out >/dev/null || fail "a change in $folder is not that of its values"
done
exits 0 "$WAVEPROBE" compare "$RELEASED"/pocl-versions/{3.1,7.1} --json
jq -e '[.comparisons[] | .findings[], .points[] | select(.change_percent) |
    .change_percent - 100 * (.new / .old - 1) | fabs] | max < 0.01' out >/dev/null ||
    fail "a change in a comparison is not that of its values"

# A version with no answer leaves the place of a move open, and a failure is a move.
for run in repeated/$((9 * 7 % 13))/*; do
    sed -i '1s/$/,status/; s/^fp32,3,shape,[^,]*\(.*\)/fp32,3,shape,\1,inconclusive/' "$run/fp64.csv"
done
for run in repeated/$((12 * 7 % 13))/*; do
    sed -i '1s/$/,status/; s/^fp32,3,shape,[^,]*\(.*\)/fp32,3,shape,\1,failed/' "$run/fp64.csv"
done
exits 0 "$WAVEPROBE" history repeated --only fp64.fp32:3
grep -q 'worse between 1.8 and 1.10 (-[12].*; broken at 1.12' out || fail "the moves are misplaced"

# Commits of one version go by their time. Another device, or an experiment, is a line of its own.
hostile='=</title><script>&x'
commit() {
    typed "commits/$1" "device_name,Card (radeonsi LLVM $1)|driver_version,24.1-devel (git-$1)|started_utc,$2|$3" \
        "fp64,fp32_rate,$4"
}
commit 9f 2026-01-01T00:00:00Z label, 100
commit 1a 2026-01-02T00:00:00Z "label,$hostile" 50
commit 2b 2026-01-03T00:00:00Z build_options,-w 50
exits 0 "$WAVEPROBE" history commits once --json
same "$(jq -c '[.histories[] | [.device, .driver, (.versions | length)]]' out)" \
    '[["Card","",2],["Card","built with -w",1],["Modelled card","Model",12]]'
same "$(jq -r '.histories[0].findings[0].moved_at[]' out)" "24.1-devel (git-1a), $hostile"

exits 0 "$WAVEPROBE" history commits repeated --only fp64 --csv
mv out printed.csv
for file in h.csv h.json h.svg h.HTML; do
    for _ in 1 2; do
        exits 0 "$WAVEPROBE" history commits repeated --only fp64 -o $file
    done
    exits 0 "$WAVEPROBE" history repeated -o "other.$file"
    exits 0 "$WAVEPROBE" history commits -o "other.$file"
    [[ ! -e other.$file.bak ]] || fail "a history that nobody had changed was backed up"
    echo 'my own notes' | tee -a "other.$file" >"my.$file"
    refuses 2 'left as it is' "$WAVEPROBE" history repeated -o "other.$file"
    has "other.$file" 'my own notes'
    exits 0 "$WAVEPROBE" history commits -o "my.$file"
    has err "kept as my.$file.bak"
    has "my.$file.bak" 'my own notes'
done
cmp printed.csv h.csv
xmllint --noout h.svg
has h.svg 'broken at 1.12'
lacks h.HTML '<script'
has h.HTML '<title>1.12: failed</title>'
same "$(grep -c '<figure>' h.HTML)" $((2 + 3 + 12)) "the count of charts"
exits 0 "$WAVEPROBE" history commits --json -o data
[[ ! -s out && $(jq -r .command data) == 'waveprobe history' ]] || fail "--json -o doesn't write JSON"
refuses 2 "doesn't say what to write" "$WAVEPROBE" history commits -o h.png
refuses 2 'matches no finding' "$WAVEPROBE" history commits --only lds
