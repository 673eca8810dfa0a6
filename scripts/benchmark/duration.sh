#!/usr/bin/env bash
# How long a run takes on PoCL with a cold kernel cache: the median of three.
# shellcheck source=scripts/benchmark/common.sh
. "$SOURCE/scripts/benchmark/common.sh"

cold_runs() {
    for _ in 1 2 3; do
        CACHES=$(mktemp -d -p "$WORK") seconds on_pocl "$WAVEPROBE" run "$@"
    done | median
}

read -ra core <<<"$CORE"
target "the five core probes, seconds" "$(cold_runs "${core[@]}")" 'x <= 90'
target "the five core probes with --quick, seconds" "$(cold_runs "${core[@]}" --quick)" 'x <= 30'
