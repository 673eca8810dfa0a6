# shellcheck shell=bash
# Sourced by the tests that run PoCL under the fault layer (tests/layer/layer.h).
# shellcheck source=tests/support/cli.sh
. "$SOURCE/tests/support/cli.sh"

# faulty FAULTS ARGUMENT...
faulty() {
    FAULTS=$1 OPENCL_LAYERS=$BUILD/tests/libfault_layer.so on_pocl "$WAVEPROBE" "${@:2}"
}

# try STATUS FAULTS ARGUMENT...: a quick run, into the folder `run`. ANSWERS names any further
# findings that must not stay inconclusive.
try() {
    echo "faults: $2"
    until_answered run "fp64.fp32_rate fp64.fp64_rate lds.latency lds.read_bandwidth${ANSWERS:+ $ANSWERS}" \
        exits "$1" faulty "$2" run --quick -o run "${@:3}"
    no_worker_is_left
}

# No point of that probe has a number.
has_no_values() {
    same "$(awk -F, 'NR > 1 && $4 != ""' "run/$1.csv" | wc -l)" 0 "the count of $1's values"
}

# Whatever was timed, the FP32 peak is the work of its fastest full launch over the host's time for
# it, give or take the fixed cost and the noise.
peak_is_true() {
    measured run fp64.fp32_rate
    lacks run/fp64.csv failed
    awk -F, -v peak="$(finding run fp64.fp32_rate)" '
        $2 == "fp32" && $14 / $15 > best { best = $14 / $15 }
        END { exit !(peak > best / 2 && peak < best * 2) }' run/samples.csv ||
        fail "the peak is not what the host's clock saw"
}
