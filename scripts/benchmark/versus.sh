#!/usr/bin/env bash
# How often `versus` finds a small loss in one point, and how often it finds one between equals: on a
# quiet machine, and beside two programs that spin and rest. Then two real releases of PoCL.
# shellcheck source=scripts/benchmark/common.sh
. "$SOURCE/scripts/benchmark/common.sh"

POINT=fp64.fp32:5
TRIALS=20

# The loss is a real one. Both sides get a kernel in which every nth work-item does its work twice,
# and the second pass rests on the first, so that no compiler can leave either out.
on_pocl "$WAVEPROBE" kernels --point $POINT -d 0 -o edited >/dev/null
sed -i -e 's/^    CHAINS_BEGIN(in\[item & /    uint zero = 0;\
    for (uint pass = item % EVERY == EVERY - 1 ? 0 : 1; pass < 2; pass++) {\
    CHAINS_BEGIN(in[(item + zero) \& /' \
    -e 's/^    out\[item\] = CHAINS_TOTAL;/& zero = out[item] \& (iterations >> 31); }/' edited/*.cl

# trials NAME EVERY: with that n on the new side, and one that no work-item reaches on the old.
trials() {
    local start
    for _ in $(seq $TRIALS); do
        start=$(date +%s.%N)
        on_pocl "$WAVEPROBE" versus --point $POINT --threshold 1.5 --kernels edited --csv -o runs \
            --old build-options=-DEVERY=1000000 --new build-options=-DEVERY="$2" 2>/dev/null |
            grep "^fp64,fp32:5," | cut -d, -f5,6 >>"$1"
        calculate "$(date +%s.%N) - $start" >>"$1.seconds"
        echo >>"$1.seconds"
        rm -r runs
    done
    echo "$1: a median change of $(cut -d, -f1 "$1" | median)% in $(median <"$1.seconds") s;" \
        "$(cut -d, -f2 "$1" | sort | uniq -c | xargs)" >"$1.summary"
}

count() {
    grep -cE ",($2)$" "$1" || true
}

trials equals 1000000
trials small_loss 32
cat {equals,small_loss}.summary
target "alarms between equals, in $TRIALS" "$(count equals 'worse|better|broken')" 'x <= 1'
target "losses of 3% that are found, in $TRIALS" "$(count small_loss worse)" 'x >= 19'
target "seconds for the longest trial" "$(cat ./*.seconds | highest)" 'x <= 10'

under intermittent trials busy_equals 1000000
under intermittent trials busy_loss 9
cat busy_*.summary
target "alarms between equals beside other programs, in $TRIALS" \
    "$(count busy_equals 'worse|better|broken')" 'x <= 1'
target "losses of 10% that are found beside them, in $TRIALS" "$(count busy_loss worse)" 'x >= 19'

has_device on_conda pocl5 || exit 0
target "seconds for fp64 and peak, between PoCL 3.1 and 5.0" "$(seconds "$WAVEPROBE" versus fp64 peak -o releases \
    --old OCL_ICD_VENDORS=pocl.icd --new OCL_ICD_VENDORS="$DRIVERS/pocl5/etc/OpenCL/vendors")" 'x <= 180'
"$WAVEPROBE" compare releases/old releases/new --points
"$WAVEPROBE" compare releases/old releases/new --points --csv 2>/dev/null | grep -E '^[a-z0-9]+,[a-z0-9_]+:' >points
target "percent of their $(wc -l <points) points that are unclear" \
    "$(calculate "100 * $(cut -d, -f6 points | { grep -c unclear || true; }) / $(wc -l <points)")" 'x <= 10'
