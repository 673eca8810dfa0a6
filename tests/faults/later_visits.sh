#!/usr/bin/env bash
# A fault that shows only at a later visit fails the probe at hand, and the others keep their visits.
# shellcheck source=tests/support/faults.sh
. "$SOURCE/tests/support/faults.sh"

visits_of() {
    awk -F, -v probe="$1" '$1 == probe { print $(NF - 3) }' run/samples.csv | sort -u | wc -l
}

FAULT_TASK=revisit FAULT_SOURCE=LDS_READ try 1 crash_building lds fp64
has run/findings.csv 'crashed (Segmentation fault)'
has_no_values lds
peak_is_true
(($(visits_of fp64) >= 3)) || fail "fp64 lost its later visits"

FAULT_TASK=revisit try 1 max_iterations=3 texture
has_no_values texture
has run/texture.log 'wrong output'
[[ ! -e run/revisits.log ]] || fail "the visits' own log was left behind"

# Where the device can't be opened again, the first visit's figures stand, but none is `ok`.
FAULT_TASK=revisit try 0 no_context fp64
peak_is_true
same "$(visits_of fp64)" 1 "the count of visits"
same "$(grep -c ',ok,' run/findings.csv)" 0 "the count of figures that are ok"

# peak takes its FP32 and FP64 points from fp64.
try 0 '' fp64 peak
for column in 3 4 5 7; do
    same "$(finding run peak.fp32 $column) $(finding run peak.fp64 $column)" \
        "$(finding run fp64.fp32_rate $column) $(finding run fp64.fp64_rate $column)" "peak's column $column"
done
