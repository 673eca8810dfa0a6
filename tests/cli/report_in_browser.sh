#!/usr/bin/env bash
# In Chromium, reports fit a desktop and small phones, in both themes and with larger text. They load
# nothing, and a reader can get a value from a chart and the meaning of a word.
# shellcheck source=tests/support/cli.sh
. "$SOURCE/tests/support/cli.sh"
# shellcheck source=tests/support/modelled_driver.sh
. "$SOURCE/tests/support/modelled_driver.sh"
command -v chromium >/dev/null || skip "chromium is not installed"
[[ $(command -v chromium) != /snap/* ]] || skip "chromium is a snap, which can't read the test's folder"

data=$SOURCE/tests/data
exits 0 "$WAVEPROBE" report "$RELEASED"/amd-epyc/*/20261229T* -o one.html
exits 0 "$WAVEPROBE" report "$RELEASED"/*/*/20261229T* -o three.html
has three.html '3 runs side by side'
exits 0 "$WAVEPROBE" report "$data"/simulated/{gtx480,qv100} "$data"/modelled/infinity-cache -o cards.html
exits 0 "$WAVEPROBE" report "$data"/simulated/{gt200,gtx480,qv100,titanwide,inside-qv100} "$data"/modelled/half-step -o six.html
exits 0 "$WAVEPROBE" report "$data"/simulated "$data"/modelled/half-step -o many.html
for version in 1 2 3 4 5; do
    modelled_runs versions/$version 2026.2$version.10.0.01 2 $version
done
exits 0 "$WAVEPROBE" history "$RELEASED"/pocl-versions versions -o history.html
exits 0 "$WAVEPROBE" history versions -o history.svg
(($(xmllint --xpath 'string(/*/@width)' history.svg) <= 390)) || fail "the history's picture is wider than a phone"
cp "$SOURCE/tests/support/inspect.html" .

flags=(--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking
    --disable-component-update --disable-sync --disable-dev-shm-usage --allow-file-access-from-files
    --user-data-dir="$WORK/profile")
((EUID != 0)) || flags+=(--no-sandbox)
pages='one.html=few&three.html=few&cards.html=few&six.html=six&many.html=many&history.html=history'
exits 0 chromium "${flags[@]}" --dump-dom "file://$WORK/inspect.html?$pages"
sed -i -n '/<pre>/,/<\/pre>/p' out

for page in {one,three,cards,six,many,history}.html; do
    has out "$page, contents: fine"
    for screen in {390,1280}', '{light,dark} {320,390}', text at '{100,130}% '1280, text at 100%'; do
        has out "$page at $screen: fine"
    done
done

# The values are those of the last point of each card's curve.
for reading in '32 MiB|468 ns|464 to 472' '64 MiB|256 ns|254 to 257' '1 GiB|270 ns|270 to 271'; do
    IFS='|' read -r size latency interval <<<"$reading"
    has out "Working set: $size | $latency ($interval)"
    has out "cards.html, table: $size $latency $interval"
done
same "$(sed -n 's/^cards.html, levels: //p' out | grep -oE 'L[0-9]|memory|\|' | xargs)" \
    'L1 L2 memory | L1 L2 memory | L1 L2 L3 L4 memory' "the list of levels in the latency chart"

for page in one three; do
    has out "$page.html, in place: inconclusive: hidden The timings give no value that can be trusted"
done
has out 'Would another run help? Probably not'
has out 'one.html, charts of bandwidth: 0, and then 1'
has out 'many.html, an open row has 1 picture and 5 core answers'
