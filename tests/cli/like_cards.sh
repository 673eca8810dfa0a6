#!/usr/bin/env bash
# Stored runs of like cards stay apart, and every form of the summary names the odd one.
# shellcheck source=tests/support/cli.sh
. "$SOURCE/tests/support/cli.sh"
export WAVEPROBE_OPENCL_LIBRARY=$WORK/none.so
modelled=$SOURCE/tests/data/modelled

echo "Runs that don't say which card they are of"
exits 0 "$WAVEPROBE" summary "$modelled/eight-cards"
has out "The eight runs don't say which card they are of, and one of them stands apart:"
has out 'the run of 2026-12-30T06:09:01Z computes FP32 50% slower than the other seven'
exits 0 "$WAVEPROBE" summary "$modelled"/eight-cards/[!3]
has out 'medians of 7 runs'
lacks out apart
exits 0 "$WAVEPROBE" summary "$RELEASED" --json
same "$(jq -c .like_cards out)" '[]' "what is said of real repeats"

echo "Two cards of one name"
exits 0 "$WAVEPROBE" summary "$modelled/two-variants"
grep -qE '^  Memory read +15 GB/s +42 GB/s$' out || fail "the variants are merged"
has out 'GeForce GT 1030, 4 GiB, 1379 MHz'

# card FOLDER INDEX READ-RATE [LABEL]: all start in one second, with one seed.
card() {
    mkdir -p "$1"
    printf '%s\n' key,value device_name,A100 driver_version,535 seed,1 started_utc,2026-01-01T00:00:00Z \
        "device_index,$2" "device_address,0000:4$2:00.0" "like_card,$(($2 + 1)) of 8" "label,${4:-}" >"$1/run.csv"
    printf '%s\n' probe,finding,value,low,high,unit,status fp64,fp32_rate,19400,19300,19500,GFLOP/s,ok \
        "bandwidth,read,$3,$(($3 - 10)),$(($3 + 10)),GB/s,ok" >"$1/findings.csv"
    printf '%s\n' series,x,y fp32,1,19400 >"$1/fp64.csv"
}

echo "A machine of eight"
for index in {0..7}; do
    card "machine/$index" "$index" $((index == 3 ? 966 : 1400))
done
sentence='reads memory 31% slower than the other seven.'
for form in '' --markdown --bbcode --json; do
    exits 0 "$WAVEPROBE" summary machine ${form:+"$form"}
    has out "$sentence"
    has out 0000:47:00.0
done
same "$(jq -c '.like_cards[] | [.verdict, (.names | length), (.differences[] | .name, .finding, .others)]' out)" \
    '["apart",8,"Card 3 (0000:43:00.0)","read",1400]'
for member in $(jq -r '.like_cards[0] | (., .differences[0]) | keys[]' out); do
    has "$SOURCE/docs/results.md" "\`$member\`"
done
exits 0 "$WAVEPROBE" summary machine
grep -qE '^  Card 3 \(0000:43:00.0\) +966 +19400$' out || fail "the slow card has no row"
mv out of_folders
exits 0 "$WAVEPROBE" report machine -o machine.html
has machine.html "<strong>Card 3 (0000:43:00.0) $sentence"
exits 0 "$WAVEPROBE" summary machine.html
same "$(<out)" "$(<of_folders)" "the summary of the report"
exits 0 "$WAVEPROBE" report machine --markdown
has out "$sentence"
exits 0 "$WAVEPROBE" history machine --csv
same "$(grep -o 'A100, card [0-7] (0000:4[0-7]:00.0)' out | sort -u | wc -l)" 8 "the count of histories"
exits 0 "$WAVEPROBE" plot machine --probe fp64 -o plots
has plots/fp64.svg 'Card 7 (0000:47:00.0)'
exits 0 "$WAVEPROBE" summary machine/[!3]
has out 'The seven cards agree to within 10% in both main figures'

echo "Neither another device nor an old run of one of the eight is a ninth card"
card old 0 700
sed -i '/^device_[ia]/d; /^like_card/d' old/run.csv
typed processor device_name,CPU bandwidth,read,20
exits 0 "$WAVEPROBE" summary processor old machine
has out "A100, card 3 (0000:43:00.0) $sentence"
grep -qE '^  CPU +20 ' out || fail "the other device has no row"
exits 0 "$WAVEPROBE" summary processor machine/[!3]
has out 'The seven A100 cards agree'

echo "A fleet of 104, of which six are slow"
for node in {1..13}; do
    for index in {0..7}; do
        card "fleet/$node/$index" "$index" $((index == 5 && node > 7 ? 1400 - 50 * node : 1400)) "<b>[n$node]"
    done
done
for form in --bbcode --markdown ''; do
    exits 0 "$WAVEPROBE" summary fleet ${form:+"$form"}
    (($(wc -l <out) <= 104 + 15)) || fail "the fleet's summary $form has much more than its rows"
done
has out '<b>[n13], card 5 (0000:45:00.0) reads memory 46% slower than 98 others.'
has out 'There are 3 more such lines'
same "$(grep -c '^  .*, card ' out)" 104 "the count of rows"
exits 0 "$WAVEPROBE" summary fleet --sort bandwidth.read
same "$(grep '^  .*, card ' out | tail -n 6 | awk '{ print $5 }' | xargs)" '1000 950 900 850 800 750' "the last rows"
exits 0 "$WAVEPROBE" report fleet -o fleet.html
same "$(grep -c '<strong>&#60;b&#62;.*slower' fleet.html)" 6 "the count of slow cards in the report"

echo "A comparison pairs each card with itself"
for index in {0..7}; do
    card "later/$index" "$index" $((index == 3 ? 966 : index == 5 ? 700 : 1400))
done
sed -i 's/535/550/; s/2026-01/2026-02/' later/*/run.csv
exits 1 "$WAVEPROBE" compare machine later --json --fail-on-regression
same "$(jq -c '[.regressions, (.comparisons | length)]' out)" '[1,8]' "the regressions and the cards"
[[ $(jq -r '.comparisons[].rerun_moved' out | xargs) == *' -d 0000:45:00.0 -o FOLDER' ]] ||
    fail "the command to measure again doesn't name the card"
sed -i 's/0000:45/0000:4f/' later/5/run.csv
exits 2 "$WAVEPROBE" compare machine later --fail-on-regression
has err 'the new side has no run of A100, card 5 (0000:45:00.0)'
exits 1 "$WAVEPROBE" compare machine/5 later/5 --fail-on-regression
cp -r "$modelled/two-variants" variants
sed -i /^os,/d variants/*/run.csv
refuses 2 'differ in clock or memory size' "$WAVEPROBE" compare variants machine/0
cp -r machine/0 machine/again
sed -i 's/^seed,1/seed,2\nos,Linux 6.1/' machine/0/run.csv
echo 'os,Linux 6.12' >>machine/again/run.csv
refuses 2 'but differ in os' "$WAVEPROBE" compare machine later
