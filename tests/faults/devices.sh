#!/usr/bin/env bash
# A broken device or driver is named, and the others go on.
# shellcheck source=tests/support/faults.sh
. "$SOURCE/tests/support/faults.sh"

export POCL_DEVICES='basic pthread'
# Each release of PoCL has its own names for these two.
exits 0 on_pocl "$WAVEPROBE" devices --csv
bad=$(awk -F, '$1 == 0 { print substr($3, 1, 7) }' out)
good=$(awk -F, '$1 == 1 { print substr($3, 1, 7) }' out)
for faults in crash_describing hang_describing; do
    FAULT_DEVICE=$bad exits 0 faulty $faults devices --csv --timeout 5
    grep -q '^0,.*,failed,.*describing the device' out || fail "the broken device is not marked"
    grep -q "^1,.*,$good.*,ok," out || fail "the good device is missing"
    no_worker_is_left
done
FAULT_DEVICE=$bad try 0 crash_describing fp64
peak_is_true
FAULT_DEVICE=$bad refuses 3 "can't be used" faulty crash_describing run -d 0

FAULT_DEVICE=$bad try 1 no_context fp64 -d all
has run/"$bad"*/*/*/findings.csv CL_DEVICE_NOT_AVAILABLE
measured run/"$good"*/*/* fp64.fp32_rate
unset POCL_DEVICES

exits 3 faulty crash_listing devices
has out 'Platform Portable Computing Language is broken: the driver crashed'
exits 3 faulty failing_list devices
has out 'is broken: clGetDeviceIDs failed'

mkdir vendors
cp /etc/OpenCL/vendors/{pocl,rusticl}.icd vendors
echo libgone.so.1 >vendors/gone.icd
export OCL_ICD_VENDORS=$WORK/vendors POCL_CACHE_DIR=$CACHES/pocl
exits 0 "$WAVEPROBE" devices
has out 'Platform rusticl has no device'
has out RUSTICL_ENABLE
has out 'gone.icd is broken: libgone.so.1'

echo "$BUILD/tests/libcrashing_driver.so" >vendors/crashing.icd
exits 0 "$WAVEPROBE" devices
has out 'crashing.icd is broken: the driver crashed'
until_answered beside fp64.fp32_rate exits 0 "$WAVEPROBE" run fp64 --quick -o beside
measured beside fp64.fp32_rate
