#!/usr/bin/env bash
# Measures waveprobe against its targets. Run nothing else meanwhile.
# Usage: scripts/benchmark.sh [PART...], where the parts are the scripts in scripts/benchmark/.
set -euo pipefail
SOURCE=$(cd "$(dirname "$0")/.." && pwd)
# shellcheck source=scripts/lib/packages.sh
. "$SOURCE/scripts/lib/packages.sh"

if (($# == 0)); then
    mapfile -t parts < <(basename -s .sh "$SOURCE"/scripts/benchmark/*.sh | grep -vx common)
    set -- "${parts[@]}"
fi
build "$SOURCE/build"
cmake --build "$SOURCE/build" --target native_limits >/dev/null
export SOURCE
missed=0
for part in "$@"; do
    echo "== $part"
    bash "$SOURCE/scripts/benchmark/$part.sh" || missed=1
done
exit $missed
