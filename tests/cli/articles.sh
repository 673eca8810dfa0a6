#!/usr/bin/env bash
# Claims are decided only on their own hardware, and the worked examples are derived.
# shellcheck source=tests/support/cli.sh
. "$SOURCE/tests/support/cli.sh"
export WAVEPROBE_OPENCL_LIBRARY=$WORK/none.so

exits 0 "$WAVEPROBE" articles --csv
has out article,claim,hardware,claimed,measured,verdict
has out 'Vertices branch in groups of 16,"GeForce 8, 9 and GTX 200",16,,out of reach'
has out 'The design is VLIW4,Cayman,4,,not measured'
same "$(grep -o '[0-9],derived' out | cut -c1 | xargs)" "6 4 4 5 4" "the examples' cycles"

exits 0 "$WAVEPROBE" articles
same "$(sed -n 's/.*derived: . cycles, \(.*\) idle.*/\1/p' out | tail -3 | xargs)" "6 3 0" "the idle slots"
same "$(grep '^      cycle' out | head -10 | tr -dc 'A-O\n' | xargs)" \
    "AB CDE F GHIJ K LMNO ABDE CFHI GJKM LNO" "the timetables"

typed card 'device_name,Cayman|device_type,GPU' vliw,width,4 wavefront,size,32
exits 0 "$WAVEPROBE" articles card --csv
has out 'The design is VLIW4,Cayman,4,4,reproduced'
has out 'The design is VLIW5,RV770 and Cypress,5,4,other hardware'
has out 'Cypress and Cayman",64,32,differs'

typed cpu 'device_name,Cayman|device_type,CPU' vliw,width,4 wavefront,size,64
mkdir real
while read -r run; do
    cp -r "$(dirname "$run")" "$(mktemp -d -p real)"
done < <(grep -rlx --include=run.csv device_type,CPU "$SOURCE/results")
for runs in cpu real; do
    exits 0 "$WAVEPROBE" articles $runs --csv
    has out 'other hardware'
    lacks out ,reproduced,
    lacks out ,differs,
done

# Every claim names a finding that its probe has.
while IFS=. read -r probe name; do
    exits 0 "$WAVEPROBE" explain "$probe"
    has out "  $name "
done < <("$WAVEPROBE" articles | sed -n 's/.* (\([a-z0-9]*\.[a-z0-9_]*\))$/\1/p' | sort -u)
