#!/usr/bin/env bash
# An OpenCL 1.0 device with the HD 4870's limits runs the five core probes.
# shellcheck source=tests/support/faults.sh
. "$SOURCE/tests/support/faults.sh"

export POSE_1000=u64:4 POSE_102B='ATI RV770' POSE_102F='OpenCL 1.0 AMD-APP (937.2)' \
    POSE_102D='CAL 1.4.1734' POSE_1030=cl_amd_fp64 POSE_1002=u32:10 POSE_100C=u32:750 \
    POSE_1004=u64:256 POSE_100D=u32:32 POSE_1010=u64:134217728 POSE_101F=u64:536870912 \
    POSE_1022=u32:2 POSE_1023=u64:16384 POSE_1016=u32:0 POSE_101B=u64:6
ANSWERS=wavefront.size_by_divergence try 0 \
    'opencl_1_0 amd_fp64_only stated_group=64 true_group=64 max_buffer=134217728 max_local=16384' \
    vliw branch wavefront lds fp64
lacks run/findings.csv failed
has run/run.csv 'architecture,TeraScale 1'
has run/lds.csv stride,64,
peak_is_true
measured run fp64.fp64_rate

# The answers come from the curves, which are still a CPU's, and not from the name.
is run wavefront.size_by_divergence 1
[[ $(finding run wavefront.size) != 64 ]] || fail "the size was taken from the name"
same "$(finding run wavefront.size 9)" 64 "the expected size"

mkdir typed
cp run/run.csv typed
printf '%s\n' series,x,y divergence,{1,2,4,8,16},1 divergence,{32,64,128},0.5 >typed/wavefront.csv
exits 0 "$WAVEPROBE" analyze typed
has out 'Wavefront size: 32 (documented 64) - only divergent branches gave an answer; this differs from the documented value'
