#!/usr/bin/env bash
# scripts/gpu_check.sh, away from the source. A script stands in for the program, and writes made-up
# findings of an H100. Nothing here is measured.
# shellcheck source=tests/support/cli.sh
. "$SOURCE/tests/support/cli.sh"

mkdir away
(cd "$SOURCE" && cp --parents scripts/{gpu_check.sh,benchmark/common.sh,lib/drivers.sh} "$WORK/away")
typed h100 'device_type,GPU|architecture,Hopper|compute_units,132|outcome,finished' \
    wavefront,size{,_by_scalar_work},32,ok, branch,granularity,32,ok, vliw,width,1,ok, \
    pixels,wave_size,32,ok, vertices,granularity,32,ok, \
    lds,{banks,conflict_penalty},32,ok, lds,read_bandwidth,33000,ok, \
    occupancy,{units\,132,items_per_unit\,2048,registers\,32},ok, lines,{line_size\,128,fetch_size\,32},ok, \
    fp64,{ratio\,2,fp32_rate\,66000,fp64_rate\,33000},ok, peak,fp16,123700,ok, \
    instructions,{fp32,int_add}_latency_cycles,4.05,ok, instructions,clock,1975,ok, \
    instructions,transcendental_latency_cycles,17,ok, async,alu_alu_part,100,ok, bandwidth,read,3080,ok, \
    roofline,{memory,arithmetic}_share,96,ok,
printf '%s\n' series,x,x_unit,y groups,512,groups,3100 >h100/bandwidth.csv
printf '%s\n' series,x,x_unit,y clock,1,s,1980 >h100/sustained.csv
cat >"away/waveprobe-$(uname -m)" <<END
#!/usr/bin/env bash
[[ \$1 == run ]] || exit 0
cp -r "$WORK/h100" "\$3" && sed -i "\${CHANGE:-}" "\$3"/*.csv
END
chmod +x away/waveprobe-*

# check STATUS [NAME=VALUE...]
check() {
    rm -f gpu-check.tar.gz
    exits "$1" env -u WAVEPROBE -u SOURCE -u HOME CLPEAK=no-such-program "${@:2}" away/scripts/gpu_check.sh
}

check 0
lacks out MISSED
tar -xOf gpu-check.tar.gz gpu-check/targets.txt >targets
has targets 'FP16 over'

# misses TARGET CHANGE
misses() {
    check 1 CHANGE="$2"
    same "$(grep MISSED out | cut -c1-${#1})" "$1" "what was missed"
}
misses pixels.wave_size s/wave_size,32/wave_size,16/
misses FP32 s/66000/67750/
misses 'the fastest groups' s/3100/5940/
misses FP16 s/123700/66000/
misses 'integer addition' s/int_add_latency_cycles,4.05/int_add_latency_cycles,5.05/
misses "the runs' outcomes" s/finished/unfinished/

check 1 WAVEPROBE=/bin/false
has err 'stopped before its end'
tar -tf gpu-check.tar.gz gpu-check/devices.txt
check 1 WAVEPROBE=/bin/true
check 2 WAVEPROBE="$WORK/missing"
