#!/usr/bin/env bash
# Drivers that are odd, but can be measured.
# shellcheck source=tests/support/faults.sh
. "$SOURCE/tests/support/faults.sh"

POSE_1030=cl_amd_fp64 try 0 amd_fp64_only fp64
measured run fp64.fp64_rate

POSE_1030=cl_khr_icd try 0 '' fp64
stands run fp64.fp64_rate unsupported
is run fp64.fp64_rate ''
has out 'FP64 peak: unsupported'

until_answered run fp64.fp32_rate exits 0 faulty slow_fma run fp64 -o run
has run/fp64.csv 'fma'
peak_is_true
grep -q 'FP32 peak.*fma' out && fail "the slow fma was taken for the peak"

localedef -i de_DE -f UTF-8 "$WORK/de_DE.UTF-8" || skip "locales are not installed"
LOCPATH=$WORK LC_ALL=de_DE.UTF-8 try 0 'sets_locale chatter' fp64 2>/dev/null
peak_is_true
lacks out "a driver's message"

# shellcheck disable=SC2016
export POSE_102B='=cmd|../A,B (R) [x/y] "q" `id` <i>'$'\xff\n''end~~' POSE_102D='../../1,5~junk'
exits 0 faulty '' devices --csv
has out '"'\''=cmd|../A,B (R) [x/y] ""q"" '
exits 0 faulty '' run fp64 --quick -d '[X/Y]'
run=$(dirname "$(find . -name fp64.svg -path './results/*')")
[[ $run =~ ^./results/[a-z0-9.-]+/[a-z0-9.-]+/[0-9TZ]+$ ]] || fail "an unsafe folder: $run"
xmllint --noout "$run/fp64.svg"
has "$run/fp64.svg" '../A,B (R) [x/y] "q"'
