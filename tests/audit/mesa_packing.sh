#!/usr/bin/env bash
# How Mesa's own compiler packs the chains for TeraScale, and what the inference makes of it.
# shellcheck source=tests/support/cli.sh
. "$SOURCE/tests/support/cli.sh"
# shellcheck source=tests/audit/targets.sh
. "$SOURCE/tests/audit/targets.sh"

for row in mesa_cypress:5 mesa_cayman:4; do
    target=${row%:*}
    needs_compilers "$target"
    rm -rf kernels && write_kernels "$target" vliw
    mkdir "$target"
    bundle_curve "$target" >"$target/vliw.csv"
    echo "$target, multiply-adds in a bundle: $(awk -F, '$1 == "chains" { printf "%s ", $3 / 2 }' "$target/vliw.csv")"
    exits 0 "$WAVEPROBE" analyze "$target"
    is "$target" vliw.width "${row#*:}"
done
