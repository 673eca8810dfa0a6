#!/usr/bin/env bash
# A flat TLB curve gives a lower bound, which stays one when runs are compared or merged.
# shellcheck source=tests/support/cli.sh
. "$SOURCE/tests/support/cli.sh"

# curve FOLDER WIDEST-MIB REACH-MIB: made up.
curve() {
    local mib
    mkdir -p "$1"
    printf '%s\n' key,value device_name,Model "seed,$2" >"$1/run.csv"
    echo series,x,y >"$1/lines.csv"
    for ((mib = 2; mib <= $2; mib *= 2)); do
        echo "span,$((mib << 20)),$((mib <= $3 ? 100 : 200))" >>"$1/lines.csv"
    done
}
curve flat/wide 1024 9999
curve flat/narrow 128 9999
curve stepped 1024 16

exits 0 "$WAVEPROBE" analyze flat/wide
has out 'Reach of the TLB: at least 1 GiB - '
exits 0 "$WAVEPROBE" compare flat/{wide,narrow} --csv
verdict lines.tlb_reach unclear
exits 0 "$WAVEPROBE" compare flat/wide stepped --csv
verdict lines.tlb_reach changed
exits 0 "$WAVEPROBE" report flat -o merged.html
has merged.html '>at least 1 GiB<'
lacks merged.html '>128 MiB</b>'
