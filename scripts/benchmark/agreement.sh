#!/usr/bin/env bash
# Whether one run's intervals agree with the next run's: 16 quick runs and 8 default ones, and then
# the same on modelled cards.
# shellcheck source=scripts/benchmark/common.sh
. "$SOURCE/scripts/benchmark/common.sh"

# list_figures RUN...: a line of name, value, low, high and status for each finding that has an interval.
# An open end counts as far away.
list_figures() {
    local run
    for run in "$@"; do
        awk -F, '($7 == "ok" || $7 == "noisy") && ($4 != $5 || $4 == "") {
            print $1 "." $2, $3, ($4 == "" ? 0 : $4), ($5 == "" ? 1e300 : $5), $7 }' "$run/findings.csv"
    done
}

# share_of_pairs CONDITION: of the ordered pairs a, b of like figures. The condition is awk's.
share_of_pairs() {
    awk "{ name[NR] = \$1; value[NR] = \$2; low[NR] = \$3; high[NR] = \$4 }
        END { for (a in name) for (b in name) if (a != b && name[a] == name[b]) { all++; met += $1 }
              printf \"%.3f\", met / all }" figures
}

furthest_ok() {
    local name middle
    echo 0
    while read -r name; do
        awk -v name="$name" '$1 == name && $5 == "ok" { print $2 }' figures >values
        middle=$(median <values)
        awk -v middle="$middle" '{ printf "%.3f\n", ($1 > middle ? $1 / middle - 1 : 1 - $1 / middle) }' values
    done < <(cut -d ' ' -f 1 figures | sort -u)
}

# measure DRIVER RUNS [OPTION]
measure() {
    local what="$1, $2 runs${3:+ with $3}" turn
    cd "$(mktemp -d -p "$WORK")"
    for ((turn = 0; turn < $2; turn++)); do
        with "$1" "$WAVEPROBE" run fp64 peak lds instructions atomics texture "${@:3}" -o "run$turn" >/dev/null 2>&1
    done
    list_figures run* >figures
    target "$what: pairs that overlap" "$(share_of_pairs 'low[a] <= high[b] && low[b] <= high[a]')" 'x >= 0.9'
    target "$what: median half-width" "$(awk '{ printf "%.3f\n", ($4 - $3) / 2 / $2 }' figures | median)" 'x <= 0.08'
    target "$what: furthest ok value" "$(furthest_ok | highest)" 'x <= 0.15'
    echo "  Another run's value lies within the interval in a share of" \
        "$(share_of_pairs 'low[a] <= value[b] && value[b] <= high[a]') of the pairs." \
        "$(grep -c ' ok$' figures || true) of $(wc -l <figures) figures are ok."
}

for driver in $BENCHMARK_DRIVERS; do
    has_device with "$driver" || continue
    measure "$driver" 16 --quick
    measure "$driver" 8
done

# The test holds the modelled cards to the same targets.
cmake -S "$SOURCE" -B "$SOURCE/build" -DWAVEPROBE_TESTS=ON >/dev/null
cmake --build "$SOURCE/build" --target test_next_run >/dev/null
"$SOURCE/build/tests/test_next_run" >modelled 2>&1 || MISSED=1
grep -e '^modelled' -e FAILED modelled
