#!/usr/bin/env bash
# Checks formatting, and runs clang-tidy and shellcheck. Needs the tests' build in build/.
set -euo pipefail
cd "$(dirname "$0")/.."

sources() {
    git ls-files -z --cached --others --exclude-standard "$@"
}

sources '*.c' '*.h' '*.cl' | xargs -0 clang-format --dry-run --Werror
sources '*.sh' .ci/run | xargs -0 shellcheck -x
sources '*.c' | xargs -0 -n 8 -P "$(nproc)" clang-tidy --quiet -p build 2>&1 |
    { grep -v 'warnings\? generated' || true; }
