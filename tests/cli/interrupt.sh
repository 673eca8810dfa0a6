#!/usr/bin/env bash
# Ctrl-C keeps what was measured.
# shellcheck source=tests/support/cli.sh
. "$SOURCE/tests/support/cli.sh"

export OCL_ICD_VENDORS=pocl.icd POCL_CACHE_DIR=$CACHES/pocl
"$WAVEPROBE" run vliw branch lds --quick -o stopped >out 2>err &
process=$!
until grep -qs 'Running branch' err; do
    kill -0 $process || fail "the run ended early"
    sleep 0.05
done
has stopped/findings.csv vliw,ilp_gain
kill -INT $process
status=0
wait $process || status=$?
same $status 130 "the exit status"
no_worker_is_left
grep -qE '^chains,[^,]*,[^,]*,[0-9]' stopped/vliw.csv || fail "the measured points were lost"
has stopped/run.csv outcome,interrupted
has out 'stopped early'
[[ -s stopped/vliw.svg && ! -e stopped/lds.csv ]] || fail "the wrong files were left"
