#!/usr/bin/env bash
# A large file that isn't ours is refused in little memory, and a lack of memory is a plain error.
# ASan can't start under such a limit, so scripts/dev/sanitize.sh leaves this test out.
# shellcheck source=tests/support/cli.sh
. "$SOURCE/tests/support/cli.sh"

within_mib() (
    ulimit -v $(($1 * 1024)) && "${@:2}"
)

seq -f '%.0f,1,2,3' 500000 >latency.csv
refuses 2 'series,x,y' within_mib 150 "$WAVEPROBE" analyze latency.csv

{ echo series,x,y && seq -f 'global,%.0f,1' 1000000; } >latency.csv
refuses 2 'too little free memory' within_mib 60 "$WAVEPROBE" analyze latency.csv

# `git bisect run` would take 2 for a bad commit.
refuses 125 'too little free memory' within_mib 60 "$WAVEPROBE" compare . . --bisect
rm latency.csv

# A file with too many rows is refused before they are kept.
mkdir findings keys
{ echo probe,finding,value && seq -f 'a,%.0f,1' 1000000; } >findings/findings.csv
typed keys device_name,Card lds,banks,32,ok,
seq -f '%.0f,1' 1000000 >>keys/run.csv
for folder in findings keys; do
    refuses 2 'more than the limit of 5000 rows' within_mib 60 "$WAVEPROBE" summary $folder
done
typed most device_name,Card lds,banks,32,ok,
seq -f '%.0f,1' 4999 >>most/run.csv
exits 0 "$WAVEPROBE" summary most
echo one,more >>most/run.csv
refuses 2 'more than the limit of 5000 rows' "$WAVEPROBE" summary most

# Where rows have no limit, a bad one is found without keeping those after it, however wide they are.
{ echo series,x,y && seq -f 'global,%.0f,slow' 500000; } >latency.csv
refuses 2 'line 2: y is "slow"' within_mib 60 "$WAVEPROBE" analyze latency.csv
{ echo series,x,y && printf global,1,1 && head -c 8000000 /dev/zero | tr '\0' , && echo 1; } >latency.csv
refuses 2 'line 2: the row has more cells' within_mib 60 "$WAVEPROBE" analyze latency.csv
