#!/usr/bin/env bash
# devices, probes, explain and help.
# shellcheck source=tests/support/cli.sh
. "$SOURCE/tests/support/cli.sh"

exits 0 on_pocl "$WAVEPROBE" devices --csv
has out index,platform,name,type,driver,architecture,status
grep -q '^0,Portable Computing Language,.*,CPU,.*,ok,.*,1,,opencl$' out || fail "PoCL is not the default"

export WAVEPROBE_OPENCL_LIBRARY=$WORK/none.so
exits 0 "$WAVEPROBE" probes
mapfile -t probes < <(cut -d' ' -f1 out)
same "${probes[*]:0:5}" "vliw branch wavefront lds fp64"
for probe in "${probes[@]}"; do
    exits 0 "$WAVEPROBE" explain "${probe^^}"
    has out Method
    has out 'Reading the plot'
    has out Limits
    has "$SOURCE/docs/probes.md" "\`$probe\`"
done
exits 0 "$WAVEPROBE" run --help
has out --thorough
