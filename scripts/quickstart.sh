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
need_device "$SOURCE/build/waveprobe"
exec "$SOURCE/build/waveprobe" run "$@"
