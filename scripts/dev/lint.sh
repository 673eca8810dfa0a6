#!/usr/bin/env bash
# Checks formatting, and runs clang-tidy and shellcheck. Needs the tests' build in build/, and MinGW.
set -euo pipefail
cd "$(dirname "$0")/../.."

sources() {
    git ls-files -z --cached --others --exclude-standard "$@"
}

quietly() {
    "$@" 2>&1 | { grep -v 'warnings\? generated' || true; }
}

sources '*.c' '*.h' '*.cl' '*.cuh' | xargs -0 clang-format --dry-run --Werror
sources '*.sh' .ci/run | xargs -0 shellcheck -x
sources '*.c' ':!host/*/windows/*' ':!*/without_headers.c' | quietly xargs -0 -n 8 -P "$(nproc)" clang-tidy --quiet -p build
quietly clang-tidy --quiet host/*/without_headers.c -- -std=c11 -Ihost
quietly clang-tidy --quiet host/*/windows/*.c -- --target=x86_64-w64-mingw32 -std=c11 -Ihost \
    -D_WIN32_WINNT=0x0601 -D__USE_MINGW_ANSI_STDIO=1
