#!/usr/bin/env bash
# Builds the one-file programs, and runs them where nothing else is installed. Needs root, and a
# build in build/.
set -euo pipefail
SOURCE=$(cd "$(dirname "$0")/../.." && pwd)
# shellcheck source=scripts/lib/packages.sh
. "$SOURCE/scripts/lib/packages.sh"
export SOURCE BUILD=$SOURCE/build WAVEPROBE=$SOURCE/build/waveprobe

need qemu-user libegl1 libgl1-mesa-dri
"$SOURCE/scripts/get_drivers.sh" intel glibc
WAVEPROBE_STRICT=ON "$SOURCE/scripts/package_linux.sh"
bash "$SOURCE/tests/linux/bare_root.sh" "$SOURCE/build-linux/waveprobe-x86_64"
bash "$SOURCE/tests/linux/drawing.sh" "$SOURCE/build-linux/waveprobe-x86_64"
for processor in x86_64 aarch64; do
    bash "$SOURCE/tests/linux/old_glibc.sh" "$SOURCE/build-linux" $processor
done
echo "Both one-file programs pass"
