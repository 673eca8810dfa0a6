#!/usr/bin/env bash
# llvmpipe runs masked waves of a width that we choose, and in Mesa 22 claims 32 whatever it is.
# shellcheck source=tests/support/cli.sh
. "$SOURCE/tests/support/cli.sh"

on_llvmpipe 4 "$WAVEPROBE" devices >/dev/null 2>&1 || skip "llvmpipe is not installed"
for lanes in 4 8 16; do
    for effort in --quick ''; do
        run=$lanes$effort
        until_answered "$run" 'wavefront.size branch.granularity' \
            exits 0 on_llvmpipe "$lanes" "$WAVEPROBE" run branch wavefront ${effort:+"$effort"} -o "$run"
        is "$run" wavefront.size "$lanes"
        is "$run" branch.granularity "$lanes"
        has out "Wavefront size: $lanes (driver says "
        if [[ $(property "$run" driver_version) == 22.* ]]; then
            has out '(driver says 32)'
            has "$run/run.csv" timer,host
        fi
    done
done

has 4/run.csv env.RUSTICL_ENABLE,llvmpipe

# Only a GPU is given the scalar staircase, so llvmpipe poses as one.
POSE_1000=u64:4 POSE_1002=u32:1 OPENCL_LAYERS=$BUILD/tests/libfault_layer.so \
    until_answered posing wavefront.size_by_scalar_work exits 0 on_llvmpipe 16 "$WAVEPROBE" run wavefront -o posing
is posing wavefront.size_by_scalar_work 16

until_answered single fp64.fp32_rate exits 0 on_llvmpipe 8 "$WAVEPROBE" run fp64 --quick -o single
measured single fp64.fp32_rate
if ! grep -q cl_khr_fp64 single/run.csv; then
    stands single fp64.fp64_rate unsupported
    is single fp64.ratio ''
fi
