#!/usr/bin/env bash
# Every command fits the terminal, and a run's last screen holds its answers. whole_suite.sh has the
# bare run.
# shellcheck source=tests/support/cli.sh
. "$SOURCE/tests/support/cli.sh"
# shellcheck source=tests/support/terminal.sh
. "$SOURCE/tests/support/terminal.sh"
real=$(echo "$RELEASED"/amd-epyc/*/20261229T140210Z)

words() {
    tr -s ' ' '\n' <"$1" | grep . | sort -u
}

# keeps_words COLUMNS ARGUMENT...: it fits, and has no word that the unwrapped output lacks.
keeps_words() {
    exits 0 "$WAVEPROBE" "${@:2}"
    mv out whole
    exits 0 in_terminal "$1" 24 "$WAVEPROBE" "${@:2}"
    fits "$1" lines
    same "$(comm -13 <(words whole) <(words lines) | xargs -d '\n')" '' "what is new in ${*:2} at $1 columns"
}

echo "One, three, six and thirty set-ups"
for card in {10..39}; do
    for side in old new; do
        mkdir -p "$side/$card"
        printf '%s\n' key,value "device_name,Radeon RX 7900 XTX Special Edition $card" "driver_version,$side" >"$side/$card/run.csv"
        awk -v factor="$card" -v side=$side 'BEGIN { FS = OFS = "," }
            $6 ~ /^G/ && $3 { for (i = 3; i <= 5; i++) $i *= factor * (side == "old" ? 9 : 5) } 1' \
            "$real/findings.csv" >"$side/$card/findings.csv"
    done
done
mkdir old3 new3
cp -r old/1[0-2] old3
cp -r new/1[0-2] new3
for columns in 80 64; do
    for runs in old/10 old3 'old/10 old/11 old/12 old/13 old/14 old/15' old; do
        read -ra folders <<<"$runs"
        keeps_words $columns summary "${folders[@]}"
        has lines 'FP32 peak'
    done
done
same "$(grep -c '^  Radeon' lines)" 30 "the count of rows for thirty cards"
for sides in 'old/10 new/10' 'old3 new3' 'old new'; do
    read -ra folders <<<"$sides"
    keeps_words 80 compare "${folders[@]}"
    same "$(grep -o -- '-44.4%' lines | wc -l)" "$(grep -o -- '-44.4%' whole | wc -l)" "the count of changes"
    has lines -44.4%
done

echo "The other commands"
versions=$RELEASED/pocl-versions
keeps_words 80 compare "$versions/3.1" "$versions/7.1"
same "$(grep '^  waveprobe run' lines)" "$(grep '^  waveprobe run' whole)" "the commands to copy"
keeps_words 80 history "$versions"
for columns in 80 60 44; do
    for command in help 'help versus' probes cards 'cards tahiti' 'explain async' 'explain noisy' \
        "articles $real" "summary $real" "history $versions" "compare $versions/3.1 $versions/7.1"; do
        read -ra arguments <<<"$command"
        COLUMNS=$columns exits 0 "$WAVEPROBE" "${arguments[@]}"
        fits $columns out
    done
    COLUMNS=$columns exits 0 on_pocl "$WAVEPROBE" devices
    fits $columns out
    COLUMNS=$columns exits 2 "$WAVEPROBE" run warp
    fits $columns err
done

echo "Forms for programs and forums are never wrapped"
for form in --csv --json --markdown --bbcode; do
    exits 0 "$WAVEPROBE" summary old3 $form
    mv out whole
    COLUMNS=40 exits 0 "$WAVEPROBE" summary old3 $form
    cmp out whole || fail "summary $form depends on COLUMNS"
done

echo "A short screen loses the advice before the caches"
cp -r "$real" my-run
exits 0 in_terminal 80 60 "$WAVEPROBE" analyze my-run
fits 80 lines
has screen 'For those who write kernels'
on_screen 'Level 1 cache' 'FP64 peak'
exits 0 in_terminal 80 24 "$WAVEPROBE" analyze my-run
core_answers_are_on_screen
on_screen 'Level 1 cache' 'Level 2 cache'
has screen 'Summary: AMD EPYC'
has screen "$WORK/my-run/report.html"
lacks lines 'For those who write kernels'

echo "Options with no command make a quick run, which lists only the probes that it names"
exits 0 on_pocl in_terminal 80 24 "$WAVEPROBE" -d 0 fp64
fits 80 lines
core_answers_are_on_screen
has lines 'Ratio of FP32 to FP64: '
has screen 'waveprobe run fp64 -d 0'
has results/*/*/*/run.csv effort,quick
latest=$(echo results/*/*/*)
cp -r "$real" results/older
exits 0 "$WAVEPROBE" summary "$latest"
mv out named
exits 0 "$WAVEPROBE" summary
cmp out named || fail "summary didn't take the latest run"
has err "The latest run is $latest"

exits 0 on_pocl "$BUILD/tests/waveprobe_two_probes" --quick -o 'short run'
lacks out 'Fetches without filtering'
has out 'Next: waveprobe summary "short run"'
has out 'waveprobe run --verbose'
exits 0 on_pocl "$BUILD/tests/waveprobe_two_probes" --verbose -o long
has out 'Fetches without filtering'
has out 'Summary: '

echo "Repeats of a point end with their median and range"
exits 0 on_pocl "$WAVEPROBE" run --quick --point fp64.fp32:5 --repeat 3 -o repeats
has out '3 runs of '
grep -qE '^  fp64.fp32, shape 5 .*  [0-9.]+ GFLOP/s.*  [0-9.]+ GFLOP/s to [0-9.]+ GFLOP/s' out || fail "there is no median and range"

echo "Help, and misspelt names"
exits 0 "$WAVEPROBE" run --help
mv out options
exits 0 "$WAVEPROBE" help run
cmp out options || fail "help run is not the help of run"
refuses 2 "did you mean \`summary\`?" "$WAVEPROBE" sumary
refuses 2 "did you mean \`compare\`?" "$WAVEPROBE" help comapre
refuses 2 "did you mean \`waveprobe run latency\`" "$WAVEPROBE" latency
refuses 2 "did you mean \`latency\`?" "$WAVEPROBE" run latncy
refuses 2 "did you mean \`--quick\`?" "$WAVEPROBE" --quikc
refuses 2 "did you mean \`wavefront.size\`?" "$WAVEPROBE" explain wavefront.sise
refuses 2 "did you mean \`inconclusive\`?" "$WAVEPROBE" explain inconclusiv
refuses 2 "did you mean \`peak.int32\`?" "$WAVEPROBE" history "$versions" --only peek.int32
refuses 2 'unknown command "voodoo"' "$WAVEPROBE" voodoo
lacks err 'did you mean'
rm -r results
refuses 2 'there is no run in ./results' "$WAVEPROBE" summary
