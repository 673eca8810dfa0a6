#!/usr/bin/env bash
# Installs what the tests need, builds them and runs them. Arguments go to ctest.
set -euo pipefail
SOURCE=$(cd "$(dirname "$0")/.." && pwd)
# shellcheck source=scripts/lib/packages.sh
. "$SOURCE/scripts/lib/packages.sh"

need_for_tests
build "$SOURCE/build" -DWAVEPROBE_TESTS=ON
cd "$SOURCE/build"
exec ctest -j "$(nproc)" --output-on-failure --no-tests=error "$@"
