#!/usr/bin/env bash
# Installs the drivers and tools that some tests, benchmarks and packages use.
# Usage: scripts/get_drivers.sh [intel|pocl5|pocl7|cuda|nvrtc|rocm|mesa|zig|glibc]...
#
# Most come from conda-forge, with micromamba. mesa is a Debian 13 system in a folder, with Mesa's
# drivers for cards and stand-ins for those. It needs root and debootstrap, so it must be named.
set -euo pipefail
# shellcheck source=scripts/lib/drivers.sh
. "$(dirname "$0")/lib/drivers.sh"

declare -A packages=(
    [intel]=intel-opencl-rt
    [pocl5]=pocl-cpu=5.0
    [pocl7]=pocl-cpu=7.1
    [cuda]="cuda-nvcc-tools=12.9 cuda-nvdisasm=12.9"
    [nvrtc]="cuda-nvrtc=12.9 cuda-nvrtc-dev=12.9"
    [rocm]="rocm-comgr=6.3.3 rocm-device-libs"
    [zig]=zig=0.13.0
    [glibc]="sysroot_linux-64=2.17 sysroot_linux-aarch64=2.17"
)

get_mesa() {
    local root=$DRIVERS/debian-13 in_root
    in_root=$(realpath "$(dirname "$0")/../tests/support/in_root.sh")
    mkdir -p "$DRIVERS"
    [[ -x $root/usr/bin/apt-get ]] || debootstrap --variant=minbase trixie "$root" >/dev/null
    (cd / && bash "$in_root" "$root" apt-get install -qq -y --no-install-recommends \
        mesa-opencl-icd mesa-drm-shim libegl1 ocl-icd-libopencl1 libcsv3 libcjson1 >/dev/null)
}

(($#)) || set -- "${!packages[@]}"
for name in "$@"; do
    if [[ $name == mesa ]]; then
        [[ -e $DRIVERS/debian-13/etc/OpenCL/vendors/rusticl.icd && -d $DRIVERS/debian-13/usr/share/doc/libegl1 ]] ||
            get_mesa
    elif [[ ! -d $DRIVERS/$name/conda-meta ]]; then
        command -v micromamba >/dev/null || {
            echo "$name comes from conda-forge, so install micromamba first." >&2
            exit 1
        }
        read -ra wanted <<<"${packages[$name]}"
        micromamba create -q -y -p "$DRIVERS/$name" -c conda-forge "${wanted[@]}" >&2
    fi
done
