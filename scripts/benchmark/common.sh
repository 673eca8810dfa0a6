# shellcheck shell=bash
# Sourced by each part of the benchmark. A part exits with 1 if it missed a target.
set -euo pipefail
export LC_ALL=C
# shellcheck source=scripts/lib/drivers.sh
. "$(dirname "${BASH_SOURCE[0]}")/../lib/drivers.sh"

export WAVEPROBE=${WAVEPROBE:-$SOURCE/build/waveprobe} CACHES=$SOURCE/build/kernel-caches
export CORE="vliw branch wavefront lds fp64"
export BENCHMARK_DRIVERS=${BENCHMARK_DRIVERS:-pocl intel}
WORK=$(mktemp -d)
MISSED=0
# finish [STATUS]
finish() {
    local status=${1:-$?}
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

# The range of the numbers, as a share of the highest.
range() {
    sort -g | awk 'NF { v[++n] = $1 } END { if (n) printf "%.3f\n", 1 - v[1] / v[n] }'
}

# findings PROBE.FINDING RUN...
findings() {
    local run
    for run in "${@:2}"; do
        finding "$run" "$1"
    done
}

# native NAME: what native_limits has written to the file `native`.
native() {
    awk -v name="$1" '$1 == name { print $2 }' native
}

# Leaves clpeak's path in CLPEAK, which may name the program to begin with. It must be version 2 or later.
find_clpeak() {
    CLPEAK=$(command -v "${CLPEAK:-clpeak}") || echo "clpeak is not installed, so it is left out"
}

# clpeak_best DEVICE TEST METRICS: the best of those metrics in each of the files clpeak?.csv.
clpeak_best() {
    local file
    for file in clpeak?.csv; do
        { grep -F "\"$1\"" "$file" || true; } |
            sed -n "s/.*,\"$2\",\"$3\",\"[a-z]*\",\"ok\",\([0-9.]*\),.*/\1/p" | highest
    done
}

# with DRIVER COMMAND...: pocl, intel, or system for whatever is installed.
with() {
    case $1 in
    pocl) on_pocl "${@:2}" ;;
    # Its libraries are newer than those that a C++ program has loaded by then.
    intel) LD_LIBRARY_PATH=$DRIVERS/intel/lib on_conda intel "${@:2}" ;;
    *) "${@:2}" ;;
    esac
}

# target WHAT VALUE CONDITION, where the condition is awk's, on x
target() {
    local verdict=met
    awk -v x="$2" "BEGIN { exit !(x != \"\" && $3) }" || verdict=MISSED MISSED=1
    printf '%-58s %9s   %-6s (%s)\n' "$1" "$2" $verdict "$3"
}

# seconds COMMAND...
seconds() {
    local start
    start=$(date +%s.%N)
    "$@" >/dev/null 2>&1
    calculate "$(date +%s.%N) - $start"
    echo
}

has_device() {
    "$@" "$WAVEPROBE" devices >/dev/null 2>&1 || {
        echo "not installed, so not measured: $*"
        return 1
    }
}

steady() {
    while [[ -e loaded ]]; do :; done
}

# Half a second of work, and half a second of rest.
intermittent() {
    local end
    while [[ -e loaded ]]; do
        end=$((${EPOCHREALTIME/./} + 500000))
        while ((${EPOCHREALTIME/./} < end)); do :; done
        sleep 0.5
    done
}

# under LOAD COMMAND...: beside two programs that make that load.
under() {
    touch loaded
    "$1" &
    "$1" &
    "${@:2}" >/dev/null 2>&1
    rm loaded
    wait
}
