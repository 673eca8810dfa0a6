#!/usr/bin/env bash
# Installs what is missing, builds waveprobe and runs it. Arguments go to `waveprobe run`.
set -euo pipefail
SOURCE=$(cd "$(dirname "$0")/.." && pwd)
# shellcheck source=scripts/lib/packages.sh
. "$SOURCE/scripts/lib/packages.sh"

need "${BUILD_PACKAGES[@]}"
need_gnuplot
echo "Building" >&2
build "$SOURCE/build"
if ! "$SOURCE/build/waveprobe" devices >/dev/null 2>&1; then
    echo "There is no OpenCL device, so PoCL will provide one on the CPU." >&2
    need pocl-opencl-icd
fi
exec "$SOURCE/build/waveprobe" run "$@"
