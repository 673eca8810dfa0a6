#!/usr/bin/env bash
# Runs the tests of the host code under ASan and UBSan. Arguments go to ctest.
set -euo pipefail
SOURCE=$(cd "$(dirname "$0")/../.." && pwd)
# shellcheck source=scripts/lib/packages.sh
. "$SOURCE/scripts/lib/packages.sh"

need_for_tests
build "$SOURCE/build-sanitize" -DWAVEPROBE_TESTS=ON -DWAVEPROBE_SANITIZE=ON
cd "$SOURCE/build-sanitize"

# Reports go to files: a worker's standard error is thrown away when its probe succeeds.
rm -rf reports && mkdir reports
export ASAN_OPTIONS=log_path=$PWD/reports/asan UBSAN_OPTIONS=log_path=$PWD/reports/ubsan
# GCC 12's runtime guesses the bounds of a loaded library's thread-local storage from its address.
# When a driver's storage lands 16 bytes into a page, the guess is wrong and the leak check crashes
# (https://github.com/google/sanitizers/issues/1322). Leaks are found without that guess.
ASAN_OPTIONS+=:intercept_tls_get_addr=0
export LSAN_OPTIONS=suppressions=$SOURCE/tests/support/driver_leaks.txt:print_suppressions=0
status=0
ctest -j "$(nproc)" --output-on-failure -E '^audit|waves|browser|packages|new_probe|new_api|layers|intel|little_memory|hd4870|inside_a_core' "$@" >ctest.log || status=$?
if ((status != 0)) || [[ -n $(ls reports) ]]; then
    find ctest.log reports -type f -exec cat {} +
    exit 1
fi
echo "ASan and UBSan found nothing"
