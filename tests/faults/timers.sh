#!/usr/bin/env bash
# With a bad timer, or none, the host's clock is used.
# shellcheck source=tests/support/faults.sh
. "$SOURCE/tests/support/faults.sh"

for faults in timer_percent=0 timer_percent=-100 timer_percent=2 timer_percent=90 \
    timer_percent=4200 no_profiling; do
    try 0 $faults fp64
    has run/run.csv timer,host
    peak_is_true
done

try 0 early_wait fp64
peak_is_true
