#!/usr/bin/env bash
# A driver that is there and can't work is named, with the true cause.
# shellcheck source=tests/support/faults.sh
. "$SOURCE/tests/support/faults.sh"

mkdir vendors
echo "$BUILD/tests/librelay_driver.so" >vendors/asleep.icd
with_vendors() {
    OCL_ICD_VENDORS=$WORK/vendors POCL_CACHE_DIR=$CACHES/pocl "$WAVEPROBE" "$@"
}
exits 3 with_vendors devices
has out "asleep.icd can't be used: the driver loads, but offers no platform"
has out suspend
refuses 3 'asleep.icd, the driver loads, but offers no platform' with_vendors run
has err 'restart the machine'

# A run that falls back on the CPU says what became of the card.
cp /etc/OpenCL/vendors/pocl.icd vendors
exits 0 with_vendors run --point fp64.fp32:5 --quick -o fallen
has err 'asleep.icd is passed over: the driver loads, but offers no platform'

# Not even root can make a folder below a file.
touch file
for setting in HOME XDG_CACHE_HOME POCL_CACHE_DIR; do
    unwritable=(env -u XDG_CACHE_HOME -u POCL_CACHE_DIR OCL_ICD_VENDORS=pocl.icd "$setting=$WORK/file/home")
    refuses 3 "PoCL can't write its kernel cache in $WORK/file/home" "${unwritable[@]}" "$WAVEPROBE" run
    has err 'set POCL_CACHE_DIR'
    exits 3 "${unwritable[@]}" "$WAVEPROBE" devices
    has out "can't write its kernel cache"
done

# Any other driver, and any build with a log, gets no such advice.
refuses 3 CL_BUILD_PROGRAM_FAILURE faulty 'no_compiler empty_log' run
export POSE_1030=cl_nv_device_attribute_query POSE_4000=u32:9 POSE_4001=u32:0
refuses 3 CL_BUILD_PROGRAM_FAILURE faulty no_compiler run
mkdir libraries && cp "$BUILD/tests/librelay_driver.so" libraries/libnvidia-nvvm.so.4
LD_LIBRARY_PATH=$WORK/libraries refuses 3 CL_BUILD_PROGRAM_FAILURE faulty 'no_compiler empty_log' run

if [[ $(PATH=$PATH:/sbin ldconfig -p) != *libnvidia-nvvm.so.4* ]]; then
    refuses 3 'without its compiler, libnvidia-nvvm.so.4' faulty 'no_compiler empty_log' run
    exits 1 faulty 'no_compiler empty_log' run -d 0 --point fp64.fp32:5 -o forced
    grep -q '^fp32,.*,failed,.*libnvidia-nvvm' forced/fp64.csv || fail "the point doesn't name the compiler"
fi

# The quickstart installs PoCL only where no driver is to be seen.
quickstart() {
    OCL_ICD_VENDORS=$WORK/$1 bash -euc '. "$SOURCE/scripts/lib/packages.sh"; need() { echo "installs $*"; }; need_device "$WAVEPROBE"'
}
mkdir none && rm vendors/pocl.icd
exits 0 quickstart none
has out 'installs pocl-opencl-icd'
exits 3 quickstart vendors
lacks out installs
has err 'offers no platform'
