#!/usr/bin/env bash
# Odd limits and useless properties still give true results.
# shellcheck source=tests/support/faults.sh
. "$SOURCE/tests/support/faults.sh"

for faults in true_group=32 group_of_registers=32 stated_group=0; do
    try 0 $faults fp64
    peak_is_true
done

# Units, clock, largest group, largest buffer, global and local memory
POSE_1002=u32:0 POSE_100C=u32:0 POSE_1004=u64:0 POSE_1010=u64:0 POSE_101F=u64:0 POSE_1023=u64:0 \
    try 0 '' fp64 lds
peak_is_true
measured run lds.read_bandwidth

POSE_1002=u32:0xffffffff POSE_1010=u64:0x10000000000 try 0 sizes_32_bit fp64
peak_is_true

try 0 failing_queries fp64
peak_is_true

for faults in max_buffer=70000 max_usable_buffer=70000; do
    try 0 $faults fp64
    peak_is_true
done

# The input fits, but an output for four units does not.
POSE_1002=u32:4 try 1 max_usable_buffer=5000 fp64
has out 'too little memory for a launch that fills the device'
is run fp64.ratio ''
