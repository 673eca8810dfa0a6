#!/usr/bin/env bash
# Where a probe can't be measured it fails with the reason, and the next probe goes on.
# shellcheck source=tests/support/faults.sh
. "$SOURCE/tests/support/faults.sh"

# fails FAULTS REASON
fails() {
    FAULT_SOURCE=LDS_READ try 1 "$1" lds fp64 "${@:3}"
    has run/findings.csv "$2"
    has out "$2"
    same "$(grep -c '^lds,[a-z_]*,,,,[^,]*,failed' run/findings.csv)" "$(grep -c ^lds, run/findings.csv)" \
        "the count of failed findings"
    has_no_values lds
    peak_is_true
}

fails no_compiler CL_BUILD_PROGRAM_FAILURE
has run/lds.log 'this driver compiles nothing'
[[ ! -e run/fp64.log ]] || fail "a log was kept for a probe that worked"
fails crash_building 'crashed (Segmentation fault) while building'
fails hang_building 'no progress for 15 s while building' --timeout 15
fails crash_running 'crashed (Segmentation fault)'
fails hang_running 'no progress for 15 s' --timeout 15
fails flood_running 'printed over 32 MiB'
fails lost_at=200 CL_OUT_OF_RESOURCES
fails abort_at=200 'crashed (Aborted)'
fails exit_at=200 'the driver quit'
fails idle_at=1 'wrote nothing'
fails idle_at=200 'wrote nothing'
fails all_idle_at=200 'wrong output'
fails max_iterations=3 'wrong output'

# What was measured stands, whatever the driver does afterwards.
for faults in crash_closing hang_closing; do
    try 0 $faults fp64
    peak_is_true
done
