#!/usr/bin/env bash
# Intel's CPU runtime has waves of a width that we choose, FP16, and queues that run together.
# shellcheck source=tests/support/cli.sh
. "$SOURCE/tests/support/cli.sh"
needs_intel

for lanes in 16 8; do
    until_answered $lanes wavefront.size exits 0 on_intel $lanes "$WAVEPROBE" run wavefront -o $lanes
    is $lanes wavefront.size $lanes
done
exits 0 "$WAVEPROBE" compare 16 8 --csv
verdict wavefront.size changed

# FP16 is measured where it works, though the driver doesn't offer it.
POSE_1030=cl_khr_fp64 OPENCL_LAYERS=$BUILD/tests/libfault_layer.so \
    until_answered hidden peak.fp16_packed exits 0 on_intel 16 "$WAVEPROBE" run peak async --quick -o hidden
lacks hidden/run.csv cl_khr_fp16
lacks hidden/findings.csv failed
grep -q '^peak,fp16_packed,[0-9]' hidden/findings.csv || fail "FP16 was not tried"

# Its binary is a container of its own, with the machine code inside.
exits 0 on_intel 8 "$WAVEPROBE" kernels --compiled --point fp64.fp32:5 -o compiled
grep -qE 'fmadd|mulps' compiled/fp64-fp32-5.s || fail "Intel's code has no multiplication"
