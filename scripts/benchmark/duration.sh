#!/usr/bin/env bash
# How long a run takes on PoCL with a cold kernel cache.
# shellcheck source=scripts/benchmark/common.sh
. "$SOURCE/scripts/benchmark/common.sh"

cold() {
    CACHES=$(mktemp -d -p "$WORK") seconds on_pocl "$WAVEPROBE" run "$@"
}

read -ra core <<<"$CORE"
target "the five core probes, seconds" "$(cold "${core[@]}")" 'x <= 90'
target "the five core probes with --quick, seconds" "$(cold "${core[@]}" --quick)" 'x <= 30'
target "a default run, seconds" "$(cold)" 'x <= 240'
target "a run with --quick, seconds" "$(cold --quick)" 'x <= 75'
