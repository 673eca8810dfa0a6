#!/usr/bin/env bash
# A typed roofline gets its ridge, its roofs and its advice. The curve is modelled, with 100 GB/s and 2,000 GFLOP/s.
# shellcheck source=tests/support/cli.sh
. "$SOURCE/tests/support/cli.sh"

mkdir card
printf '%s\n' series,x,y sweep,{1\,100,4\,400,10\,1000,20\,2000,40\,2000,400\,2000} >card/roofline.csv
exits 0 "$WAVEPROBE" analyze card
is card roofline.balance 20
is card roofline.ridge_efficiency 100
has out 'A kernel needs 20 operations for each byte before arithmetic limits it (roofline.balance).'

# This curve lies on its roofs, so their three corners are its first, fourth and last points.
corners() {
    sed -n "s/.*<polyline class=\"$1[^\"]*\" points=\"\([^\"]*\)\".*/\1/p" card/report.html | xargs
}
same "$(corners model)" "$(corners '[^m]' | cut -d' ' -f1,4,6)" "the corners of the roofs"
exits 0 "$WAVEPROBE" plot card --chart roofline.sweep -o alone
for chart in card/{report.html,roofline.svg} alone/roofline.sweep.svg; do
    has "$chart" 'the roofs of memory and arithmetic'
    has "$chart" 'ridge: 20 FLOP/B'
done

mkdir from-zero
{ cat card/roofline.csv && echo sweep,0,0.1; } >from-zero/roofline.csv
exits 0 "$WAVEPROBE" analyze from-zero
is from-zero roofline.balance 20

# A curve that never levels off has neither.
head -n 4 card/roofline.csv >slope.csv
mkdir slope
mv slope.csv slope/roofline.csv
exits 0 "$WAVEPROBE" analyze slope
has out 'Operations for each byte at the ridge: inconclusive'
lacks slope/roofline.svg 'the roofs of'
lacks slope/report.html 'the roofs of memory'
