#!/usr/bin/env bash
# Mesa's real OpenGL drivers, on stand-ins for the kernel's, list each card and compile its shaders.
# Draws do nothing there, so a shader that was built and drawn fails with wrong output.
# shellcheck source=tests/support/cli.sh
. "$SOURCE/tests/support/cli.sh"
# shellcheck source=tests/audit/targets.sh
. "$SOURCE/tests/audit/targets.sh"

needs_compilers mesa_navi31
cp "$WAVEPROBE" waveprobe

# without_opencl CHIP [NAME=VALUE...] COMMAND...
without_opencl() {
    on_shim "$1" WAVEPROBE_OPENCL_LIBRARY=none MESA_SHADER_CACHE_DISABLE=true "${@:2}"
}

for row in 'rv670:TeraScale 1:0' 'rv770:TeraScale 1:0' 'cayman:TeraScale 3:6' nva0:Tesla:0 'navi31:RDNA 3:6'; do
    IFS=: read -r chip architecture factors <<<"$row"
    exits 0 without_opencl "$chip" ./waveprobe devices --csv
    grep -qiE "^0,OpenGL,.*$chip.*,GPU,.*,$architecture,ok,.*,1,[^,]*,opengl$" out || fail "$chip is not the default"

    exits 1 without_opencl "$chip" ./waveprobe run --thorough -o "$chip"
    same "$(tail -n +2 "$chip/samples.csv" | cut -d, -f1 | uniq | xargs)" 'pixels vertices pixel_vliw fill geometry' "the probes that ran"
    same "$(tail -n +2 "$chip/samples.csv" | grep -vE -e ',failed,"?wrong output' -e '^fill,sensor,' -e 'offers no tessellator')" '' \
        "the points that $chip didn't draw"
    same "$(grep -c '^geometry,tessellated,.*wrong output' "$chip/samples.csv")" "$factors" "$chip's count of factors"
    echo "$chip: $(grep -c ',failed,' "$chip/samples.csv") points were built and drawn"
done

# Mesa has OpenCL drivers here, and none of them serves this card.
exits 1 on_shim rv770 ./waveprobe
has err 'This card has only OpenGL'
has results/amd-rv770*/*/*/run.csv 'architecture,TeraScale 1'

# in_loop FILE PATTERN
in_loop() {
    awk -v operation="$2" -f "$AUDIT/bundles.awk" "$1"
}

for row in rv770:5 cayman:4; do
    chip=${row%:*}
    exits 1 without_opencl "$chip" R600_DEBUG=ps,vs ./waveprobe kernels pixels vertices pixel_vliw --compiled -o code-"$chip"
    for file in {pixels,vertices}-all_heavy-0:1 pixels-branch_free-0:0; do
        log=code-$chip/${file%:*}.log
        # The log of the shader with no branch starts with that of its baseline.
        [[ $file != *branch_free* ]] || { sed '1,/^== The point/d' "$log" >alone && log=alone; }
        same "$(in_loop "$log" MULADD | cut -d' ' -f2)" "${file#*:}" "the count of branches round the loop of $chip's $file"
    done

    mkdir "bundles-$chip"
    echo series,x,y >"bundles-$chip/pixel_vliw.csv"
    while IFS=, read -r file _ series x _; do
        read -r packed _ < <(in_loop "code-$chip/${file%.glsl}.log" 'MULADD|MAX_UINT')
        # A multiply-add counts as two operations, and each max comes with an add.
        awk -v y="$packed" "BEGIN { print \"$series,$x,\" 2 * y }"
    done < <(grep ',pixel_vliw,' "code-$chip/kernels.csv") >>"bundles-$chip/pixel_vliw.csv"
    echo "$chip, multiply-adds in a bundle: $(awk -F, '$1 == "chains" { printf "%.2f ", $3 / 2 }' "bundles-$chip/pixel_vliw.csv")"
    exits 0 "$WAVEPROBE" analyze "bundles-$chip"
    is "bundles-$chip" pixel_vliw.width "${row#*:}"
    stands "bundles-$chip" pixel_vliw.width ok
done

# On a recent Radeon, the multiply-adds are fused, and a wave with no costly pixel jumps over them.
exits 1 without_opencl navi31 AMD_DEBUG=ps,asm ./waveprobe kernels pixels --point pixel_vliw.chains:4 --compiled -o code
has code/pixels-all_heavy-0.log s_cbranch_execz
(($(grep -c v_fma code/pixel_vliw-chains-4.log) >= 256)) || fail "the chains are not fused multiply-adds"
