#!/usr/bin/env bash
# Mesa's real Radeon driver, on a stand-in for the kernel's, lists each card and builds its kernels.
# Launches do nothing there, so a kernel that was built and launched fails with wrong output.
# shellcheck source=tests/support/cli.sh
. "$SOURCE/tests/support/cli.sh"

root=$DRIVERS/debian-13
[[ -e $root/etc/OpenCL/vendors/rusticl.icd && $EUID == 0 ]] || skip "Mesa's shim is not installed, or this is not root"
cp "$WAVEPROBE" waveprobe
unset "${!RUSTICL_@}" "${!OCL_ICD_@}"

# on_shim CHIP ARGUMENT...
on_shim() {
    bash "$SOURCE/tests/support/in_root.sh" "$root" env LD_PRELOAD=libamdgpu_noop_drm_shim.so \
        AMDGPU_GPU_ID="$1" ./waveprobe "${@:2}"
}

# What rusticl can't reach: AMD's builtins, a sensor, and FP16 where it doesn't offer that.
beyond_reach='^(matrix,(fp16|bf16|fp8|int8|vector_fp16)|ray,hardware_[a-z]*|instructions,(counter|sensor)|peak,fp16_[a-z]*),.*,unsupported,'
mapfile -t probes < <("$WAVEPROBE" probes | cut -d' ' -f1)
for row in 'polaris10:GCN 4' 'navi31:RDNA 3'; do
    chip=${row%:*}
    exits 0 on_shim "$chip" devices --csv
    grep -qE "^[0-9],rusticl,.*,GPU,.*,${row#*:},ok,.*,1$" out || fail "rusticl's $chip is not the default"

    exits 1 on_shim "$chip" run "${probes[@]}" --thorough --duration 1 -o "$chip"
    has "$chip/run.csv" env.RUSTICL_ENABLE,radeonsi
    has "$chip/run.csv" 'env.RUSTICL_FEATURES,"fp64,fp16"'
    same "$(tail -n +2 "$chip/samples.csv" | grep -vE -e ',failed,"?wrong output' -e "$beyond_reach")" '' \
        "the points that $chip didn't launch"
    same "$(tail -n +2 "$chip/samples.csv" | cut -d, -f1 | uniq | xargs)" "${probes[*]}" "the probes that ran"
    has "$chip/samples.csv" fp64,fp64,1,
    echo "$chip: $(grep -c ',failed,' "$chip/samples.csv") points were built and launched"
done

# The machine code goes to each probe's log, but only where it is compiled afresh.
export AMD_DEBUG=cs,asm MESA_SHADER_CACHE_DISABLE=true
exits 1 on_shim navi31 run lds launch wavefront peak --quick -o code
for point in 'read at 8' 'read at 16' 'write at 8' 'write at 16'; do
    awk -v point="== The point $point " 'index($0, point) { printf "%s", code; exit }
        /^== The point/ { code = "" } /^\tds_/ { code = code $1 "\n" }' code/lds.log >accesses
    has accesses _b64
    lacks accesses _b32
done
grep -qi $'^\t[sv]_.*0xc0ffee01' code/launch.log || fail "the compile-time kernel's number is not in its code"
has code/wavefront.log s_max_u32
has code/peak.log v_dot4_i32_iu8

# The user's flags still work, and the kernel that checks the mode is compiled to say yes.
for wave in 32 64; do
    exits 1 on_shim navi31 run wavefront --wave $wave -o wave$wave
    has wave$wave/run.csv "env.AMD_DEBUG,\"cs,asm,w${wave}cs\""
    grep -q $'^\t[sv]_.*0x5eed0001' wave$wave/wavefront.log || fail "wave$wave would not be confirmed"
done
