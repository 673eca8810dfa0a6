#!/usr/bin/env bash
# A large file that isn't ours is refused in little memory, and a lack of memory is a plain error.
# ASan can't start under such a limit, so scripts/dev/sanitize.sh leaves this test out.
# shellcheck source=tests/support/cli.sh
. "$SOURCE/tests/support/cli.sh"

within_mib() (
    ulimit -v $(($1 * 1024)) && "${@:2}"
)

seq -f '%.0f,1,2,3' 500000 >latency.csv
refuses 2 'series,x,y' within_mib 150 "$WAVEPROBE" analyze latency.csv

{ echo series,x,y && seq -f 'global,%.0f,1' 1000000; } >latency.csv
refuses 2 'too little free memory' within_mib 60 "$WAVEPROBE" analyze latency.csv

# `git bisect run` would take 2 for a bad commit.
refuses 125 'too little free memory' within_mib 60 "$WAVEPROBE" compare . . --bisect
