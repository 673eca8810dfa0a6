#!/usr/bin/env bash
# Builds both Windows zips, and runs them under Wine. Needs root, and a Linux build in build/.
# Debian's 32-bit PoCL can't be installed beside the 64-bit one, so it gets a root of its own.
set -euo pipefail
SOURCE=$(cd "$(dirname "$0")/../.." && pwd)
# shellcheck source=scripts/lib/packages.sh
. "$SOURCE/scripts/lib/packages.sh"
# shellcheck source=scripts/lib/drivers.sh
. "$SOURCE/scripts/lib/drivers.sh"
export SOURCE BUILD=$SOURCE/build WAVEPROBE=$SOURCE/build/waveprobe

need wine wine64 pocl-opencl-icd unzip debootstrap tmux xvfb xauth libgl1 libgl1-mesa-dri
WAVEPROBE_STRICT=ON "$SOURCE/scripts/package_windows.sh"
in_root=(bash "$SOURCE/tests/support/in_root.sh" "$DRIVERS/debian-i386")
if [[ ! -e $DRIVERS/debian-i386/usr/bin/wine ]]; then
    mkdir -p "$DRIVERS"
    debootstrap --variant=minbase --arch=i386 bookworm "$DRIVERS/debian-i386" >/dev/null
    (cd / && "${in_root[@]}" apt-get install -qq -y --no-install-recommends wine wine32 pocl-opencl-icd >/dev/null)
fi

bash "$SOURCE/tests/windows/under_wine.sh" "$SOURCE"/build-windows/*-win64.zip
bash "$SOURCE/tests/windows/under_wine.sh" "$SOURCE"/build-windows/*-win32.zip "${in_root[@]}"
echo "Both executables pass under Wine"
