#!/usr/bin/env bash
# Installs what the tests need, builds them and runs them.
# Usage: scripts/test.sh [--all] [CTEST-OPTION...]
#
# The tests with the label `slow` run only with --all, or where -R or -L chooses them.
# It ends with the measurements that had to be retried, and with the tests that were skipped.
set -euo pipefail
SOURCE=$(cd "$(dirname "$0")/.." && pwd)
# shellcheck source=scripts/lib/packages.sh
. "$SOURCE/scripts/lib/packages.sh"

# lines_of WORD LOG: what the tests printed after "WORD: ", from CTest's log.
lines_of() {
    [[ ! -e $2 ]] || awk -v start="^$1: " '/^[0-9]+\/[0-9]+ Test: / { test = $3 }
        sub(start, "") { printf "  %-36s %s\n", test, $0 }' "$2" | LC_ALL=C sort
}

options=()
choice=(--label-exclude slow)
for option in "$@"; do
    case $option in
    --all | -R* | -L | --tests-regex* | --label-regex* | --rerun-failed) choice=() ;;
    esac
    [[ $option == --all ]] || options+=("$option")
done

need_for_tests
build "$SOURCE/build" -DWAVEPROBE_TESTS=ON
cd "$SOURCE/build"
log=Testing/Temporary/LastTest.log
rm -f $log
status=0
ctest -j "$(nproc)" --output-on-failure --no-tests=error ${choice[@]+"${choice[@]}"} \
    ${options[@]+"${options[@]}"} || status=$?

retried=$(lines_of retried $log)
[[ -z $retried ]] || printf '\nThese measurements were retried:\n%s\n' "$retried"
skipped=$(lines_of skipped $log)
if [[ -n $skipped ]]; then
    printf '\nThese tests were skipped:\n%s\n' "$skipped"
    [[ -z $NOT_OFFERED ]] || echo "This system's package lists lack: $NOT_OFFERED"
fi
((${#choice[@]} == 0)) || printf '\nThe slow tests were left out. scripts/test.sh --all runs them too.\n'
exit $status
