#!/usr/bin/env bash
# Drivers with no .icd file, and systems with no loader. PoCL plays each vendor's driver. The test
# has mounts of its own, in which it hides the system's loader and .icd files.
# shellcheck source=tests/support/cli.sh
. "$SOURCE/tests/support/cli.sh"

if [[ ${1:-} != --inside ]]; then
    unshare --map-root-user --mount true || skip "this user may not have private mounts"
    # The source and the build may lie in a folder that is about to be hidden.
    [[ $SOURCE$BUILD != */opt/* && $SOURCE$BUILD != */usr/local/* ]] || skip "the source is in /opt or /usr/local"
    unshare --map-root-user --mount bash "$0" --inside
    exit
fi

library() {
    realpath "$(PATH=$PATH:/sbin ldconfig -p | awk -v name="$1" '$1 == name { print $NF; exit }')"
}
[[ $(PATH=$PATH:/sbin ldconfig -p) != *libnvidia-opencl* ]] || skip "NVIDIA's real driver is installed"
pocl=$(library libpocl.so.2)
loader=$(library libOpenCL.so.1)
cp "$loader" loader.so
for folder in /etc/OpenCL/vendors /opt /usr/local; do
    mount -t tmpfs none $folder
done
export POCL_CACHE_DIR=$CACHES/pocl
unset OCL_ICD_VENDORS LD_LIBRARY_PATH

# lists COUNT: that many devices can be used, and no driver is called broken.
lists() {
    exits $(($1 ? 0 : 3)) "$WAVEPROBE" devices --csv
    same "$(grep -c ',CPU,.*,ok,' out)" "$1" "the count of devices"
    lacks err 'Platform '
}

measures() {
    lists 1
    rm -rf run
    exits 0 "$WAVEPROBE" run --point fp64.fp32:5 --quick -o run
    grep -q '^fp64,fp32,5,.*,ok,' run/samples.csv || fail "nothing was measured"
}

# place FILE: a driver that works only if its own folder is searched for its sibling.
place() {
    mkdir -p "${1%/*}"
    cp "$BUILD/tests/librelay_driver.so" "$1"
    cp "$1" "${1%/*}/libsibling.so"
}

finds_vendors_drivers() {
    local file
    lists 0
    for file in /usr/local/nvidia/lib{64,}/libnvidia-opencl.so.1 /opt/rocm/{,opencl/}lib/libamdocl64.so \
        /opt/rocm-6.4.0/lib/libamdocl64.so.2; do
        place "$file"
        measures
        OCL_ICD_VENDORS=$WORK/empty lists 0

        # A file may name the driver, though the system can't find it by that name.
        basename "$file" >/etc/OpenCL/vendors/vendor.icd
        lists 1
        # One driver under two names is listed once.
        echo "$pocl" >/etc/OpenCL/vendors/vendor.icd
        lists 1
        rm -r /etc/OpenCL/vendors/* "${file%/*}"
    done
    LD_LIBRARY_PATH=$WORK/on_path measures
}

mkdir empty
place "$WORK/on_path/libnvidia-opencl.so.1"
finds_vendors_drivers
mount --bind /dev/null "$loader"
finds_vendors_drivers

# With no loader, the .icd files and each form of OCL_ICD_VENDORS still count.
mkdir own && echo "$pocl" >own/pocl.icd
for choice in "$WORK/own" "$WORK/own/pocl.icd" "$pocl"; do
    OCL_ICD_VENDORS=$choice lists 1
done
cp own/pocl.icd /etc/OpenCL/vendors
measures
OCL_ICD_VENDORS=pocl.icd lists 1
rm /etc/OpenCL/vendors/pocl.icd

# A board's libOpenCL.so has all of OpenCL's functions itself, as this copy of the loader does.
mkdir board elsewhere && cp loader.so board/libOpenCL.so && cp own/pocl.icd elsewhere
LD_LIBRARY_PATH=$WORK/board OPENCL_VENDOR_PATH=$WORK/elsewhere measures

rm on_path/libsibling.so
LD_LIBRARY_PATH=$WORK/on_path refuses 3 'libnvidia-opencl.so.1, the driver loads, but offers no platform' "$WAVEPROBE" run
