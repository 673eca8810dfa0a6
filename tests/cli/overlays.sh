#!/usr/bin/env bash
# `plot` overlays runs through gnuplot, and outside text stays text.
# shellcheck source=tests/support/cli.sh
. "$SOURCE/tests/support/cli.sh"
export WAVEPROBE_OPENCL_LIBRARY=$WORK/none.so
simulated=$SOURCE/tests/data/simulated

exits 0 "$WAVEPROBE" plot "$simulated"/{gt200,gtx480,qv100} -o cards
same "$(cd cards && echo [!c]*)" 'branch.svg fp64.svg latency.svg lds.svg vliw.svg wavefront.svg'
same "$(find cards -name 'chip-*.svg' | wc -l)" 3 "the count of pictures"
for text in 'GeForce GTX 285 (simulated), banks: 16' 'Quadro GV100 (simulated), banks: 32' \
    'Bandwidth (GB/s); longer is better' 11861; do
    has cards/lds.svg ">$text<"
done
has cards/branch.svg '>model: waves of 64<'

exits 0 "$WAVEPROBE" plot "$RELEASED"/*/*/20261229T* -o real
for drawing in cards/*.svg real/*.svg; do
    xmllint --noout "$drawing"
done
has real/async.svg 'PoCL 3.1: three queues'
exits 0 "$WAVEPROBE" plot "$RELEASED/pocl-versions/7.1" -o merged
has merged/peak.svg 'medians of 5 runs'

# shellcheck disable=SC2016
hostile='`touch gotcha`",@a \n<b>'"'"
for name in one two; do
    mkdir $name
    printf '%s\n' key,value "label,\"$name ${hostile//\"/\"\"}\"" >$name/run.csv
    printf '%s\n' series,x,y 'chains,'{1..4}',100' >$name/vliw.csv
done
exits 0 "$WAVEPROBE" plot one two -o mine --probe VLIW --png --dark --size 800x450 --title "$hostile"
same "$(cd mine && echo *)" 'vliw.png vliw.svg'
[[ -z $(find . "${TMPDIR:-/tmp}" -maxdepth 2 -name gotcha 2>/dev/null) ]] || fail "a label was run"
xmllint --xpath 'string(/)' mine/vliw.svg >text
same "$(grep -cF -- "$hostile" text)" 3 "the count of lines with the title or a label"
has mine/vliw.svg 'width="800" height="450"'
has mine/vliw.svg 'fill="#15191e"'
same "$(file -b mine/vliw.png | cut -d, -f2)" ' 800 x 450'

# The two curves are equal, and no marker of one lies on a marker of the other.
grep -oE "#gpPt[46]' transform='translate\([0-9.,]*\) scale\([1-9]" mine/vliw.svg | grep -o 'translate([0-9.,]*)' | sort >markers
(($(wc -l <markers) >= 8)) || fail "the markers were not found"
same "$(uniq -d markers)" '' "the list of markers that hide each other"

# A second run replaces its own plots, and no others.
exits 0 "$WAVEPROBE" plot one -o mine --probe vliw --png --title Again
has mine/vliw.svg '>Again<'
has mine/vliw.svg 'Issue width'
echo '<svg>My own</svg>' >mine/vliw.svg
refuses 2 'is left as it is' "$WAVEPROBE" plot one -o mine --probe vliw
has mine/vliw.svg 'My own'

refuses 2 'needs a folder' "$WAVEPROBE" plot one
refuses 2 'has a curve of lds' "$WAVEPROBE" plot one two -o none --probe lds
refuses 2 nothing "$WAVEPROBE" plot one -o none --probe nothing
for n in {1..25}; do
    mkdir -p many/"$n" && cp one/vliw.csv many/"$n" && printf '%s\n' key,value "seed,$n" >many/"$n"/run.csv
done
refuses 2 'has room for 24' "$WAVEPROBE" plot many -o none
for size in 800 800x 10x10 800x450x2 -800x450; do
    refuses 2 'takes a width and a height' "$WAVEPROBE" plot one -o none --size "$size"
done
[[ ! -e none ]] || fail "a refused command made a folder"
refuses 2 'cannot run gnuplot' env PATH="$WORK/nothing" "$WAVEPROBE" plot one -o none
