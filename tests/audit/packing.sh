#!/usr/bin/env bash
# How the kernels pack on VLIW and dual-issue hardware, and what the inference makes of it.
# shellcheck source=tests/support/cli.sh
. "$SOURCE/tests/support/cli.sh"
# shellcheck source=tests/audit/targets.sh
. "$SOURCE/tests/audit/targets.sh"

needs_compilers cypress cayman tahiti gfx1100 ptx
exits 0 "$WAVEPROBE" kernels vliw fp64 -o kernels

holds() {
    awk "BEGIN { exit !($1) }" || fail "$2: $1 is false"
}

for row in cypress:5:4.5 cayman:4:3.6; do
    IFS=: read -r target slots least <<<"$row"
    mkdir "$target"
    bundle_curve "$target" >"$target/vliw.csv"
    packed=$(awk -F, '$1 == "chains" { printf "%s ", $3 / 2 }' "$target/vliw.csv")
    echo "$target, multiply-adds in a bundle: $packed"
    read -ra packed <<<"$packed"
    holds "${packed[0]} >= 0.95 && ${packed[0]} <= 1" "$target with one chain"
    holds "${packed[slots - 1]} >= $least" "$target with $slots chains"
    exits 0 "$WAVEPROBE" analyze "$target"
    is "$target" vliw.width "$slots"
done

# The first shapes are those that even a quick run tries on a GPU.
has kernels/kernels.csv 'fp64-fp32-1.cl,fp64,fp32,1,256,fp32_madd,960,960,"5 x float; mad"'
read -r _ _ packed _ < <(timed_loop cypress kernels/fp64-fp32-1.cl fp32_madd)
holds "$packed >= 4.5" "the five-chain peak shape on Cypress"
read -r _ _ _ dual _ < <(timed_loop gfx1100 kernels/fp64-fp32-2.cl fp32_madd)
holds "$dual >= 90" "the dual-issued share of the accumulating peak shape on gfx1100"
echo "peak shapes: $packed in a bundle on Cypress, $dual% dual-issued on gfx1100"

# The audit itself must see what it looks for.
cat >bad.cl <<'SOURCE'
__kernel void probe(__global float *out, uint iterations)
{
    float spilled[2048];
    for (uint i = 0; i < iterations; i++) {
        spilled[i * i & 2047] = mad(out[i], out[i + 1], spilled[i * 7 & 2047]);
        barrier(CLK_GLOBAL_MEM_FENCE);
    }
    out[0] = spilled[iterations & 2047];
}
SOURCE
for target in tahiti gfx1100 ptx; do
    read -r found share _ _ barriers _ spills < <(timed_loop $target bad.cl fp32_madd)
    holds "$found > 0 && $share < 50 && $barriers > 0 && $spills > 0" "a bad kernel on $target"
done
