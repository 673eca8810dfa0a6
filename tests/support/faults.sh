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

# The probe has points, and none of them has a number.
has_no_values() {
    [[ -f run/$1.csv && $(wc -l <"run/$1.csv") -gt 1 ]] || fail "$1 has no points"
    same "$(awk -F, 'NR > 1 && $4 != ""' "run/$1.csv" | wc -l)" 0 "the count of $1's values"
}

# The FP32 peak agrees with the host's clock, whatever the driver's timer says. At each visit, that
# clock gives each point two rates: that of its fastest full launch, which has the fixed cost in it,
# and that of the time by which this launch outlasts its fastest brief one. The peak is at least the
# slowest visit's best of the first kind, and at most the best of either kind, give or take 15%,
# since it rests on the launches that are within 12% of the fastest.
peak_is_true() {
    measured run fp64.fp32_rate
    lacks run/fp64.csv failed
    awk -F, -v peak="$(finding run fp64.fp32_rate)" '
        # Quoted text may hold commas, so the columns after it are counted from the end.
        NR == 1 { for (i = 1; i <= NF; i++) if ($i == "visit") visit_from_end = NF - i }
        $1 == "fp64" && $2 == "fp32" && $15 {
            v = visit_from_end ? $(NF - visit_from_end) : 1
            x = $3 " " v
            if (!(x in full) || $15 < full[x]) full[x] = $15
            if (!(x in brief) || $12 < brief[x]) brief[x] = $12
            work[x] = $14
            brief_work[x] = $11
            visit[x] = v
        }
        END {
            for (x in full) {
                whole = work[x] / full[x]
                net = full[x] > brief[x] ? (work[x] - brief_work[x]) / (full[x] - brief[x]) : 0
                best[visit[x]] = whole > best[visit[x]] ? whole : best[visit[x]]
                most = net > most ? net : most
                most = whole > most ? whole : most
            }
            least = most
            for (v in best) least = best[v] < least ? best[v] : least
            if (peak >= least / 1.15 && peak <= most * 1.15) exit 0
            printf "the host saw %g to %g GFLOP/s, and the peak is %g\n", least, most, peak
            exit 1
        }' run/samples.csv || fail "the peak is not what the host's clock saw"
}
