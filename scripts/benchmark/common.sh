# shellcheck shell=bash
# Sourced by each part of the benchmark. A part exits with 1 if it missed a target.
set -euo pipefail
export LC_ALL=C
# shellcheck source=scripts/drivers.sh
. "$SOURCE/scripts/drivers.sh"

export WAVEPROBE=$SOURCE/build/waveprobe CACHES=$SOURCE/build/kernel-caches
export CORE="vliw branch wavefront lds fp64"
WORK=$(mktemp -d)
MISSED=0
finish() {
    local status=$?
    rm -rf "$WORK"
    exit $((status || MISSED))
}
trap finish EXIT
cd "$WORK"

calculate() {
    awk "BEGIN { printf \"%.4g\", $1 }"
}

# Of the numbers on the standard input. Empty lines are skipped.
median() {
    sort -g | awk 'NF { v[++n] = $1 } END { print (v[int((n + 1) / 2)] + v[int(n / 2) + 1]) / 2 }'
}

highest() {
    sort -g | tail -1
}

# target WHAT VALUE CONDITION, where the condition is awk's, on x
target() {
    local verdict=met
    awk -v x="$2" "BEGIN { exit !(x != \"\" && $3) }" || verdict=MISSED MISSED=1
    printf '%-58s %9s   %-6s (%s)\n' "$1" "$2" $verdict "$3"
}

# seconds COMMAND...
seconds() {
    local start=$EPOCHREALTIME
    "$@" >/dev/null 2>&1
    calculate "$EPOCHREALTIME - $start"
    echo
}

has_device() {
    "$@" "$WAVEPROBE" devices >/dev/null 2>&1 || {
        echo "not installed, so not measured: $*"
        return 1
    }
}
