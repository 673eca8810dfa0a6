#!/usr/bin/env bash
# The tests' own checks fail where there is nothing to check, and on a peak that is a quarter off.
# shellcheck source=tests/support/faults.sh
. "$SOURCE/tests/support/faults.sh"

# rejects CHECK...
rejects() {
    ! (trap - EXIT && "$@") >/dev/null 2>&1 || fail "$* passed"
}

cp -r "$RELEASED/pocl-versions/3.1/1" run
lacks run/fp64.csv 'no such words'
rejects lacks run/absent.csv failed
rejects is run fp64.absent ''
rejects is absent fp64.ratio ''
rejects has_no_values lds
rejects has_no_values fp64
head -n 1 run/fp64.csv >run/lds.csv
rejects has_no_values lds

peak_is_true
peak=$(finding run fp64.fp32_rate)
for factor in 0.75 1.3; do
    typed run device_name,Card "fp64,fp32_rate,$(awk "BEGIN { print $peak * $factor }")"
    rejects peak_is_true
done

# It answers at the third try.
answer() {
    echo >>tries
    mkdir late
    if (($(wc -l <tries) < 3)); then
        echo lds,banks,,,,banks,inconclusive,
    else
        echo lds,banks,32,,,banks,ok,
    fi >late/findings.csv
}
exits 0 until_answered late lds.banks answer
same "$(grep -c '^retried: .* lds.banks$' out)" 2 "the count of retries"
