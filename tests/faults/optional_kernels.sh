#!/usr/bin/env bash
# Only a compiler's refusal makes a vendor's instruction unsupported. Wrong output or a lost device
# makes it fail, with a log.
# shellcheck source=tests/support/faults.sh
. "$SOURCE/tests/support/faults.sh"

export POSE_102B=gfx1100
until_answered run matrix.int8_rate exits 0 faulty radeon_builtins run matrix --quick -o run
measured run matrix.int8_rate

try 1 'radeon_builtins wrong_builtins' matrix ray
for name in matrix.int8_rate ray.hardware_box ray.hardware_triangle; do
    stands run $name failed
done
has run/matrix.log 'The point int8, shape 1 failed: wrong output'
has run/ray.log __builtin_amdgcn_image_bvh_intersect_ray_l

FAULT_SOURCE=WMMA_GFX11 try 1 'radeon_builtins lost_at=1' matrix
stands run matrix.int8_rate failed
has run/matrix.log CL_OUT_OF_RESOURCES
FAULT_SOURCE=HARDWARE try 1 'radeon_builtins lost_at=2' ray
stands run ray.hardware_box failed

# A device that takes no launch at all doesn't merely lack large groups.
try 1 group_of_registers=0 wavefront lds
lacks run/samples.csv unsupported
for faults in lost_at=1 idle_at=1; do
    try 1 $faults wavefront --wave 64
    stands run wavefront.size failed
done
