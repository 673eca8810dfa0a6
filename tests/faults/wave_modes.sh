#!/usr/bin/env bash
# Each wave mode has its own worker, and counts only if a kernel confirms it.
# shellcheck source=tests/support/faults.sh
. "$SOURCE/tests/support/faults.sh"

AMD_DEBUG=info,w32cs try 0 wave_modes wavefront --wave both
has run/*/*/*-wave32/run.csv wave_mode_confirmed,32
has run/*/*/*-wave64/run.csv wave_mode_confirmed,64
has run/*/*/*-wave64/run.csv 'env.AMD_DEBUG,"info,w64cs"'
grep -q '^ *wave32 *wave64$' out || fail "the modes are not side by side"

try 0 '' wavefront --wave 64
stands run wavefront.size unsupported
has out 'no kernel confirms'

refuses 2 'takes 32, 64 or both' "$WAVEPROBE" run --wave 48
