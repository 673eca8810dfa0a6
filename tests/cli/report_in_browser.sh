#!/usr/bin/env bash
# In Chromium, reports fit a desktop and small phones, in both themes and with larger text. They load
# nothing, and a reader can get a value from a chart and the meaning of a word.
# shellcheck source=tests/support/cli.sh
. "$SOURCE/tests/support/cli.sh"
command -v chromium >/dev/null || skip "chromium is not installed"
[[ $(command -v chromium) != /snap/* ]] || skip "chromium is a snap, which can't read the test's folder"

data=$SOURCE/tests/data
exits 0 "$WAVEPROBE" report "$RELEASED"/amd-epyc/*/20261229T* -o one.html
exits 0 "$WAVEPROBE" report "$RELEASED"/*/*/20261229T* -o three.html
has three.html '3 runs side by side'
exits 0 "$WAVEPROBE" report "$data"/simulated/{gtx480,qv100} "$data"/modelled/infinity-cache -o cards.html
exits 0 "$WAVEPROBE" report "$data"/simulated/{gt200,gtx480,qv100,titanwide,inside-qv100} "$data"/modelled/half-step -o six.html
exits 0 "$WAVEPROBE" report "$data"/simulated "$data"/modelled/half-step -o many.html
exits 0 "$WAVEPROBE" history "$RELEASED"/pocl-versions -o history.html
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
