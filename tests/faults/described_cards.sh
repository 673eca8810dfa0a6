#!/usr/bin/env bash
# PoCL passes for cards as their real drivers described them, and is held to their limits.
# shellcheck source=tests/support/faults.sh
. "$SOURCE/tests/support/faults.sh"

cp "$SOURCE"/tests/data/devices/*.txt .

# as CARD ARGUMENT...
as() {
    REPLAY=$WORK/$1.txt faulty '' "${@:2}"
}

# takes CARD INDEX ARCHITECTURE: that device is the default, and no other is.
takes() {
    exits 0 as "$1" devices --csv
    same "$(grep -c ',1,[^,]*,opencl$' out)" 1 "the count of defaults on $1"
    grep -qE "^$2,.*,$3,ok,.*,1,[^,]*,opencl$" out || fail "$1 doesn't take device $2 as \"$3\""
}

count=0
while read -r card index architecture; do
    takes "$card" "$index" "$architecture"
    count=$((count + 1))
done <<'CARDS'
8060s-rocm-overridden 0 RDNA 4
8060s-rusticl 0 RDNA 3
9600gt-nvidia 0 Tesla
adreno-650 0
eight-a100 0 Ampere
firepro-d500-apple 0 GCN 1
hd6750m-apple 0 TeraScale 2
m4-pro-apple 0 Apple M4
mali-g610 0
oland-amdgpu-pro 0 GCN 1
rtx3060-laptop-nvidia 0 Ampere
rx-vega-amdgpu-pro 0 GCN 5
rx5700-adrenalin 0 RDNA 1
rx7600m-xt-rocm 0 RDNA 3
rx7800xt-and-igpu-rocm 0 RDNA 3
rx7800xt-openclon12 0 RDNA 3
rx7900xtx-clover-and-rocm 0 RDNA 3
tonga-clover 0 GCN 3
two-c2075-first-busy 1 Fermi
vega8-rocm-256mb 0 GCN 5
CARDS
same $count "$(find . -name '*.txt' | wc -l)" "the count of descriptions"

# With several drivers, each time with the best one last.
cat tonga-clover.txt 8060s-rusticl.txt >mesa.txt
takes mesa 1 'RDNA 3'
cat rx7800xt-openclon12.txt 8060s-rusticl.txt rx7600m-xt-rocm.txt >vendor.txt
takes vendor 3 'RDNA 3'
cat vega8-rocm-256mb.txt 8060s-rusticl.txt >larger.txt
takes larger 1 'RDNA 3'
cat rtx3060-laptop-nvidia.txt rx7800xt-and-igpu-rocm.txt >two.txt
takes two 0 Ampere

# A driver that rusticl's packager has turned on is not lost by asking for Radeons.
printf '%s\n' '[platform]' platform_name=rusticl '[device]' 'name=Apple M1 (G13G B1)' type=GPU \
    hidden_by=RUSTICL_ENABLE >packaged.txt
takes packaged 0 'Apple M1'

exits 0 as rx7900xtx-clover-and-rocm devices
has out 'AMD Radeon RX 7900 XTX (gfx1100) [default]'
has out "can't be used: clBuildProgram failed"
exits 1 as rx7900xtx-clover-and-rocm run texture fp64 --quick -d clover -o clover
has err '-d 0` chooses AMD Radeon RX 7900 XTX'

exits 0 as two-c2075-first-busy run launch --quick -o idle
has err 'Device 0, Tesla C2075, is passed over'
exits 1 as two-c2075-first-busy run launch --quick -d 0 -o busy
has out 'may be in use by another program'
has err '-d 1` chooses Tesla C2075'
echo build_error=-11 | cat tonga-clover.txt - >broken.txt
refuses 3 'on device 0, clBuildProgram failed' as broken run

exits 0 as 8060s-rocm-overridden devices --csv
grep -q '^1,.*,RDNA 3,ok,Radeon 8060S Graphics,.*HSA_OVERRIDE_GFX_VERSION' out || fail "the override goes unnoticed"
HSA_OVERRIDE_GFX_VERSION=12.0.1 exits 0 as 8060s-rocm-overridden run launch --quick -d 1 -o overridden
has out 'HSA_OVERRIDE_GFX_VERSION is set'
has overridden/report.html HSA_OVERRIDE_GFX_VERSION
has overridden/run.csv 'architecture,RDNA 3'

# Other programs hold all but 600 MiB.
echo free_bytes=629145600 | cat rtx3060-laptop-nvidia.txt - >crowded.txt
until_answered crowded bandwidth.read exits 0 as crowded run bandwidth --quick -o crowded
lacks crowded/samples.csv ,failed,
has crowded/run.csv usable_memory_bytes.bandwidth,536870912
grep -q "^bandwidth,read,[0-9].*only 224 MiB, so this may partly be a cache's" crowded/findings.csv ||
    fail "the small buffer goes unmentioned"

# A compiler that is not NVIDIA's refuses PTX plainly, whatever card the driver names.
exits 0 as rtx3060-laptop-nvidia run matrix --quick -o not_nvidia
stands not_nvidia matrix.int8_rate unsupported
lacks not_nvidia/samples.csv ,failed,

# The kernels that only a GPU is given run too, and give the right output.
exits 0 as vega8-rocm-256mb run wavefront latency atomics --quick -o small
lacks small/samples.csv ,failed,
has small/samples.csv wavefront,scalar,64,
has small/samples.csv latency,awake,
grep -q '^latency,global,1048576,B,ns,,,1,256,256,' small/samples.csv || fail "no group warmed its own set"
exits 0 as 9600gt-nvidia run lds --quick -o old
lacks old/samples.csv ,failed,
