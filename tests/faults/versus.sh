#!/usr/bin/env bash
# `versus` on PoCL, with a side that is slow, wrong, crashes, hangs or can't share its device.
# shellcheck source=tests/support/faults.sh
. "$SOURCE/tests/support/faults.sh"

POINT=fp64.fp32:5
LAYER=OPENCL_LAYERS=$BUILD/tests/libfault_layer.so
mkdir scratch
export TMPDIR=$WORK/scratch

# versus STATUS ARGUMENT...: into the folder `runs`.
versus() {
    echo "versus ${*:2}"
    rm -rf runs
    exits "$1" on_pocl "$WAVEPROBE" versus -o runs --quick "${@:2}"
    no_worker_is_left
    same "$(ls scratch)" '' "what is left in the temporary folder"
}

# with_faults STATUS FAULTS ARGUMENT...: on the new side.
with_faults() {
    versus "$1" --new "$LAYER" --new FAULTS="$2" --time-limit 1 "${@:3}"
}

# compare gives the same table later, in every form.
agrees_with_compare() {
    mv out from_versus
    exits "$1" "$WAVEPROBE" compare runs/old runs/new --points "${@:2}"
    cmp -s out from_versus || fail "compare and versus differ: $(diff out from_versus)"
}

# A real loss: the edited kernel does its work three times.
exits 0 on_pocl "$WAVEPROBE" kernels --point $POINT -d 0 --quick -o edited
sed -i -e 's/^    CHAINS_BEGIN(in\[item & /    uint zero = 0; for (int pass = 0; pass < 3; pass++) {\
    CHAINS_BEGIN(in[(item + zero) \& /' \
    -e 's/^    out\[item\] = CHAINS_TOTAL;/& zero = out[item] \& (iterations >> 31); }/' edited/*.cl
versus 1 --point $POINT --new kernels=edited --threshold 20 --time-limit 120 --csv --bisect
verdict $POINT worse
has err 'Done after'
agrees_with_compare 1 --threshold 20 --csv --bisect
exits 0 "$WAVEPROBE" compare runs/new runs/old --points --threshold 20 --csv --bisect
verdict $POINT better
[[ -d runs/new/003/kernels && ! -e runs/old/003/kernels ]] || fail "the edit is not on the new side alone"

# Each sample has its rival's times, and the runs are ordinary ones.
rival_times() {
    awk -F, 'NR > 1 { print $(NF - 1), $NF }' "$1/samples.csv"
}
same "$(rival_times runs/old/001)" "$(awk -F, 'NR > 1 { print $12, $15 }' runs/new/001/samples.csv)" "the rival's times"
cp runs/old/001/fp64.csv as_stored
exits 0 "$WAVEPROBE" analyze runs/old/001
cmp -s as_stored runs/old/001/fp64.csv || fail "analyze derives another curve"

# Equals, with a whole probe. Later pairs may leave out what is decided, and are still repeats.
versus 0 fp64 --threshold 40 --time-limit 120 --json --fail-on-regression
same "$(jq -r .outcome out)" good "the outcome"
agrees_with_compare 0 --threshold 40 --json --fail-on-regression
exits 0 "$WAVEPROBE" summary runs/old --json
same "$(jq '.runs | length' out)" 1 "the count of set-ups on one side"

# Nothing is ever decided within 0%, so only the time limit ends this.
versus 125 --point $POINT --threshold 0 --time-limit 1 --bisect --only $POINT
has err 'The time was up'
has out "waveprobe versus --point $POINT --quick --time-limit"

with_faults 1 max_iterations=3 --point $POINT --csv --fail-on-regression
verdict $POINT broken
has out 'wrong output'
with_faults 1 crash_running fp64 --csv --bisect
verdict $POINT broken
has out 'crashed (Segmentation fault)'
grep -q '^fp32,5,shape,[0-9]' runs/old/001/fp64.csv || fail "the old side didn't go on alone"
with_faults 1 hang_running fp64 --csv --bisect --timeout 10
has out 'no progress for 10 s'
with_faults 1 no_context --point $POINT --csv --bisect
verdict $POINT broken

# The manual's script for bisecting, with two like drivers.
mkdir -p tools {good,candidate}/etc/OpenCL/vendors
tee {good,candidate}/etc/OpenCL/vendors/pocl.icd </etc/OpenCL/vendors/pocl.icd >/dev/null
ln -s "$(type -P true)" tools/ninja
ln -s "$WAVEPROBE" tools/waveprobe
manuals_script 1 | sed 's/--threshold 10/--threshold 40 --time-limit 120/' >step.sh
HOME=$WORK TMPDIR=$WORK PATH=$WORK/tools:$PATH exits 0 sh step.sh
has out 'For bisecting: good'
has out 'env.OCL_ICD_VENDORS: (a path'

# A card that serves one process at a time has broken nothing.
EXCLUSIVE_LOCK=$WORK/lock FAULTS=exclusive OPENCL_LAYERS=${LAYER#*=} versus 3 --point $POINT
has err 'not for both at once'

# A variable reaches its own side from the moment that the worker starts, and its value stays private.
versus 0 --point $POINT --time-limit 1 --old LD_PRELOAD="$WORK/absent.so" --old "$LAYER" --old FAULTS=max_iterations=3 \
    --new SOME_TOKEN=hunter2
has out fixed
has runs/old/001/fp64.log 'cannot be preloaded'
has runs/new/001/run.csv env.SOME_TOKEN
! grep -rqF -e hunter2 -e "$WORK" runs || fail "a private value is in the runs"

rm -r runs
for slip in kernel=edited build_options=-DX Device=0 novalue =1 'A B=1'; do
    refuses 2 "\"$slip\" is not one" "$WAVEPROBE" versus -o runs --new "$slip"
done
refuses 2 'needs the device to itself' "$WAVEPROBE" versus sustained -o runs
refuses 2 'on the new side, no device matches' on_pocl "$WAVEPROBE" versus fp64 -o runs --new device=nothing
POCL_DEVICES='pthread basic' refuses 3 "no driver offers the old side's device" \
    on_pocl "$WAVEPROBE" versus fp64 -o runs --old device=pthread --new POCL_DEVICES=basic
refuses 2 'not an empty folder' "$WAVEPROBE" versus fp64 -o edited
exits 125 "$WAVEPROBE" versus fp64 -o runs --bisect --old A=1 --old A=2
has err 'sets A twice'
[[ ! -e runs ]] || fail "a refused command made its folder"

# Ctrl-C ends both workers, and is never taken for a verdict.
set -m
OCL_ICD_VENDORS=pocl.icd "$WAVEPROBE" versus --point $POINT --new A=1 --threshold 0 --time-limit 600 -o runs >out 2>err &
until [[ -e runs/new/002 ]]; do sleep 0.1; done
kill -INT $!
wait $! && status=0 || status=$?
same "$status" 130 "the exit status"
no_worker_is_left
same "$(ls scratch)" '' "what is left in the temporary folder"
