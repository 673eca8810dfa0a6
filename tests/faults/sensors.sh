#!/usr/bin/env bash
# `sustained` and `instructions` read mock-ups of amdgpu's hwmon and of NVML.
# shellcheck source=tests/support/faults.sh
. "$SOURCE/tests/support/faults.sh"

export WAVEPROBE_SYSFS=$WORK/sys
try 0 '' sustained --duration 2
stands run sustained.power unsupported
has run/findings.csv 'neither NVML nor hwmon'
has run/sustained.csv rate,2,s

export POSE_1030=cl_nv_device_attribute_query POSE_4008=u32:3 POSE_4009=u32:0
LD_LIBRARY_PATH=$BUILD/tests/nvml try 0 '' sustained --duration 2
is run sustained.clock 1980
is run sustained.power 350.5
is run sustained.temperature 61

hwmon=sys/bus/pci/devices/0000:03:00.0/hwmon/hwmon4
mkdir -p $hwmon
echo 2400000000 >$hwmon/freq1_input
echo 212000000 >$hwmon/power1_input
echo 78000 >$hwmon/temp1_input
try 0 '' sustained --duration 6
is run sustained.clock 2400
is run sustained.power 212
is run sustained.temperature 78
has run/sustained.svg 'Power (W)'

# PoCL has no cycle counter, so as a GPU it gets its clock from the sensor.
POSE_1000=u64:4 try 0 '' instructions
is run instructions.clock 2400
has run/findings.csv "from the card's sensor"

# The reference kernel's time is kept in cycles too, which tells throttling from other work.
awk -F, '$17 == "ok" && $20 { seen++; wrong += ($22 / $20 - 2.4) ^ 2 > 1e-6 } END { exit wrong || !seen }' run/samples.csv ||
    fail "reference_cycles is not reference_ns at the sensor's clock"

# An idle Radeon's clock reads 0, until there is work.
echo 0 >$hwmon/freq1_input
POSE_1000=u64:4 faulty '' run instructions --quick -o idle >out 2>err
lacks idle/samples.csv 'no sensor gives'

# A figure for the card's use that never leaves 100 is stuck.
echo 100 >$hwmon/../../gpu_busy_percent
try 0 '' fp64
is_idle=$(property run load.device_was_idle)
same "$is_idle" 1 "whether the card passes for idle"

# A card that another program keeps busy gives no `ok` rate.
was_busy() {
    try 0 '' fp64
    same "$(cut -d, -f"$(head -1 run/samples.csv | tr , '\n' | grep -nx other_load | cut -d: -f1)" run/samples.csv |
        grep -cvE '^(0\.9[0-9]*|1|other_load|)$')" 0 "the count of samples that show too little load"
    stands run fp64.fp32_rate noisy
    has out 'The machine was busy'
}
echo 97 >$hwmon/../../gpu_busy_percent
was_busy
rm -r sys
MOCK_NVML_USE=97 LD_LIBRARY_PATH=$BUILD/tests/nvml was_busy
MOCK_NVML_USE=100 LD_LIBRARY_PATH=$BUILD/tests/nvml was_busy
