#!/usr/bin/env bash
# A device that runs one thing at a time shows no overlap.
# shellcheck source=tests/support/faults.sh
. "$SOURCE/tests/support/faults.sh"

until_answered run async.alu_alu_single exits 0 faulty serialise run async -o run
measured run async.alu_alu_single
lacks run/findings.csv failed

# On a busy machine the intervals are wide, so the test is of their lower ends.
awk -F, '$6 == "%" && $4 != "" { count++; high += $4 > 25 } END { exit count == 0 || high > count / 5 }' run/findings.csv ||
    fail "overlap was found"
same "$(grep -c '^async,.*,%,' run/findings.csv | awk '{ print ($1 >= 10) }')" 1 "whether every pair is listed"
