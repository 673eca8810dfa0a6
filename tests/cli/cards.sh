#!/usr/bin/env bash
# `cards` lists and searches the built-in tables.
# shellcheck source=tests/support/cli.sh
. "$SOURCE/tests/support/cli.sh"
export WAVEPROBE_OPENCL_LIBRARY=$WORK/none.so

exits 0 "$WAVEPROBE" cards --csv
same "$(grep -c ^documented, out)" "$(($(wc -l <"$SOURCE/bench/data/chips.csv") - 1))" "the count of chips"
same "$(grep -c '^published,.*,https://' out)" "$(($(wc -l <"$SOURCE/bench/data/published.csv") - 1))" "the count of credited results"
has out 'documented,,cypress,TeraScale 2,64,5,32,5,'
has out 'published,Tesla T4,turing,Turing,,,,,8034,256.4,263.4,,clpeak,560.35.03,'

# finds NAME 'CARD,CHIP;...'
finds() {
    exits 0 "$WAVEPROBE" cards "$1" --csv
    same "$(tail -n +2 out | cut -d, -f2,3 | paste -sd';')" "$2" "what $1 finds"
}
finds gtx1080 ',pascal;GeForce GTX 1080,pascal;GeForce GTX 1080 Ti,pascal'
finds 'HD 4870' ',rv770'
finds TAHITI ',tahiti;Tahiti card,tahiti'
finds 'rx 7900 xtx' ',rdna3;Radeon RX 7700 XT,rdna3;Radeon 760M,rdna3'

# chips_of NAME CHIP...
chips_of() {
    exits 0 "$WAVEPROBE" cards "$1" --csv
    same "$(grep ^documented, out | cut -d, -f3 | xargs)" "${*:2}" "the chips of $1"
}
chips_of 7970 tahiti
chips_of 4090 ada
chips_of rtx4090 ada
chips_of '7900 XTX' rdna3
chips_of 7900xtx rdna3
chips_of '6900 XT' rdna2
chips_of 9070 rdna4
chips_of A770 xehpg
chips_of 580 polaris gf100
exits 0 "$WAVEPROBE" cards 580
has out 'Radeon RX 580 (polaris) or GeForce GTX 580 (gf100)'
refuses 2 'matches "1234"' "$WAVEPROBE" cards 1234

exits 0 "$WAVEPROBE" cards tesla t4
has out 'waveprobe did not measure these'
has out Tesla_T4.log
refuses 2 'matches "Voodoo 2"' "$WAVEPROBE" cards 'Voodoo 2'
