#!/usr/bin/env bash
# Mesa's real Radeon driver, on a stand-in for the kernel's, lists each card and builds its kernels.
# Launches do nothing there, so a kernel that was built and launched fails with wrong output.
# shellcheck source=tests/support/cli.sh
. "$SOURCE/tests/support/cli.sh"
# shellcheck source=tests/audit/targets.sh
. "$SOURCE/tests/audit/targets.sh"

needs_compilers mesa_navi31
cp "$WAVEPROBE" waveprobe

# on_card CHIP ARGUMENT...: waveprobe must turn the Radeon driver on by itself.
on_card() {
    on_shim "$1" "${settings[@]}" env -u RUSTICL_ENABLE ./waveprobe "${@:2}"
}
settings=(MESA_SHADER_CACHE_DIR="$WORK/cache")

# What rusticl can't reach: AMD's builtins, a sensor, and FP16 where it doesn't offer that.
beyond_reach='^(matrix,(fp16|bf16|fp8|int8|vector_fp16)|ray,hardware_[a-z]*|instructions,(counter|sensor)|fill,sensor|peak,fp16_[a-z]*),.*,unsupported,'
borrowed=',its samples are those of '
mapfile -t probes < <("$WAVEPROBE" probes | cut -d' ' -f1)
for row in 'polaris10:GCN 4' 'navi31:RDNA 3'; do
    chip=${row%:*}
    exits 0 on_card "$chip" devices --csv
    grep -qE "^[0-9],rusticl,.*,GPU,.*,${row#*:},ok,.*,1,[^,]*,opencl opengl$" out || fail "rusticl's $chip is not the default"

    exits 1 on_card "$chip" run "${probes[@]}" --thorough --duration 1 -o "$chip"
    has "$chip/run.csv" env.RUSTICL_ENABLE,radeonsi
    has "$chip/run.csv" 'env.RUSTICL_FEATURES,"fp64,fp16"'
    same "$(tail -n +2 "$chip/samples.csv" | grep -vE -e ',failed,"?wrong output' -e "$beyond_reach" -e "$borrowed")" '' \
        "the points that $chip didn't launch"
    same "$(tail -n +2 "$chip/samples.csv" | cut -d, -f1 | uniq | xargs)" "${probes[*]}" "the probes that ran"
    has "$chip/run.csv" env.AMD_DEBUG,w32cs
    has "$chip/samples.csv" fp64,fp64,1,
    echo "$chip: $(grep -c ',failed,' "$chip/samples.csv") points were built and launched"
done

# The machine code goes to each probe's log, but only where it is compiled afresh.
settings=("AMD_DEBUG=cs,asm" MESA_SHADER_CACHE_DISABLE=true)
exits 1 on_card navi31 run lds launch wavefront peak --quick -o code
for point in 'read at 8' 'read at 16' 'write at 8' 'write at 16'; do
    awk -v point="== The point $point " 'index($0, point) { printf "%s", code; exit }
        /^== The point/ { code = "" } /^\tds_/ { code = code $1 "\n" }' code/lds.log >accesses
    has accesses _b64
    lacks accesses _b32
done
grep -qi $'^\t[sv]_.*0xc0ffee01' code/launch.log || fail "the compile-time kernel's number is not in its code"
has code/wavefront.log s_max_u32
has code/peak.log v_dot4_i32_iu8

# Left to itself, Mesa would build the kernels of `occupancy` for wave64, and the others for wave32.
# Only wave32 has the register exec_lo by itself.
exits 1 on_card navi31 kernels occupancy --compiled -o mode
has mode/occupancy-values-32.log exec_lo
same "$(grep -l '^VGPRS' mode/occupancy-values-*.log | wc -l)" 25 "the count of occupancy's kernels that were built"

# TeraScale's compiler crashes on some kernels, and no probe may be lost to that.
exits 1 on_shim cayman ./waveprobe run lds peak atomics --quick -o terascale
lacks terascale/samples.csv 'the driver crashed'
has terascale/samples.csv lds,read,16,

# The user's flags still work, and the kernel that checks the mode is compiled to say yes.
for wave in 32 64; do
    exits 1 on_card navi31 run wavefront --wave $wave -o wave$wave
    has wave$wave/run.csv "env.AMD_DEBUG,\"cs,asm,w${wave}cs\""
    grep -q $'^\t[sv]_.*0x5eed0001' wave$wave/wavefront.log || fail "wave$wave would not be confirmed"
done
