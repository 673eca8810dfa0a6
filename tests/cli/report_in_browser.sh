#!/usr/bin/env bash
# In Chromium, reports open with the picture and the summary, fit a phone and a desktop in both
# themes, and load nothing.
# shellcheck source=tests/support/cli.sh
. "$SOURCE/tests/support/cli.sh"
command -v chromium >/dev/null || skip "chromium is not installed"
[[ $(command -v chromium) != /snap/* ]] || skip "chromium is a snap, which can't read the test's folder"

exits 0 "$WAVEPROBE" report "$RELEASED"/amd-epyc/*/20261229T* -o one.html
exits 0 "$WAVEPROBE" report "$RELEASED"/*/*/20261229T* -o three.html
has three.html '3 runs side by side'
exits 0 "$WAVEPROBE" report "$SOURCE"/tests/data/simulated/{gt200,gtx480,qv100} -o simulated.html
exits 0 "$WAVEPROBE" report "$RELEASED" -o all.html
cp "$SOURCE/tests/support/inspect.html" .

flags=(--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking
    --disable-component-update --disable-sync --disable-dev-shm-usage --allow-file-access-from-files
    --user-data-dir="$WORK/profile")
((EUID != 0)) || flags+=(--no-sandbox)
exits 0 chromium "${flags[@]}" --dump-dom "file://$WORK/inspect.html"
for page in {one,three,simulated,all}.html; do
    for screen in {390,1280}', '{light,dark}; do
        has out "$page at $screen: fine"
    done
done
