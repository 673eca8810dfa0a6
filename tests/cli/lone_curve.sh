#!/usr/bin/env bash
# analyze starts from a curve that was typed in, and leaves that file as it is.
# shellcheck source=tests/support/cli.sh
. "$SOURCE/tests/support/cli.sh"

mkdir typed
printf '%s\r\n' 'Typed from a review' '' 'Series;X;Y' \
    'linear;'{1,2,4,8,16,32}';1,0' 'linear;'{64,128,256}';0,52' >typed/Branch.csv
cp typed/Branch.csv original
exits 0 "$WAVEPROBE" analyze typed
is typed branch.granularity 64
has typed/branch.svg 'Branch granularity 64'
cmp original typed/Branch.csv || fail "the input was changed"

mkdir ratio
printf '%s\n' series,x,y fp32,1,2720 fp64,1,544 >ratio/fp64.csv
exits 0 "$WAVEPROBE" analyze ratio/fp64.csv
is ratio fp64.ratio 5
has out 'close to 1:5'

# Each plot copes with one point, and with most of its series missing.
for row in vliw:chains branch:linear wavefront:staircase lds:read lds:stride fp64:fp64; do
    mkdir "$row"
    printf '%s\n' series,x,y "${row#*:},1,2" >"$row/${row%:*}.csv"
    exits 0 "$WAVEPROBE" analyze "$row"
    [[ ! -s err ]] || fail "$row: a plot failed"
    xmllint --noout "$row/${row%:*}.svg"
done

mkdir misspelt
printf '%s\n' series,x,y fp32,1,2720 fp46,1,544 >misspelt/fp64.csv
exits 0 "$WAVEPROBE" analyze misspelt
has err 'has no series "fp46"'

mkdir failed
printf '%s\n' series,x,y,status,note ',,,failed,the driver crashed' >failed/fp64.csv
exits 1 "$WAVEPROBE" analyze failed
has out 'Some measurements failed in fp64'

echo 'fp64,2,slow' >>ratio/fp64.csv
refuses 2 'fp64.csv, line 4' "$WAVEPROBE" analyze ratio
is ratio fp64.ratio 5
