#!/usr/bin/env bash
# A run of like cards keeps them apart, and ends with one report on them all.
# shellcheck source=tests/support/faults.sh
. "$SOURCE/tests/support/faults.sh"

echo "Each kind of driver gives its address"
printf '%s\n' '[platform]' platform_name=Made-up \
    '[device]' name=A extensions=cl_khr_pci_bus_info khr_address=0001:c1:02.3 \
    '[device]' name=B extensions=cl_amd_device_attribute_query amd_address=0000:e3:00.0 \
    '[device]' name=C extensions=cl_nv_device_attribute_query nv_bus=71 nv_slot=9 \
    '[device]' name=D extensions=cl_amd_device_attribute_query \
    '[device]' name=Part extensions=cl_khr_pci_bus_info khr_address=0000:05:00.0 \
    '[device]' name=Part extensions=cl_khr_pci_bus_info khr_address=0000:05:00.0 >addresses.txt
REPLAY=$WORK/addresses.txt exits 0 faulty '' devices --csv
same "$(awk -F, '{ print $(NF - 1) }' out | paste -sd,)" 'address,0001:c1:02.3,0000:e3:00.0,0000:47:01.1,,,'

echo "One of eight replayed cards is chosen and named by its address"
export REPLAY=$SOURCE/tests/data/devices/eight-a100.txt
exits 0 faulty '' devices
has out 'number 4 of 8 like cards, at 0000:47:00.0'
refuses 2 'matches 8 devices' faulty '' run -d A100
has err '3 (0000:47:00.0)'
exits 0 faulty '' run --point transfer.pinned_to_device:14336 --quick -d 0000:47:00.0
slow=$(echo results/nvidia-a100-sxm4-40gb-card-3-0000-47-00.0/*/*)
has "$slow/run.csv" device_index,3
has "$slow/run.csv" device_address,0000:47:00.0
has "$slow/report.html" 'card 3 (0000:47:00.0)'
unset REPLAY
rm -r results

echo "Two real like devices, which have no address"
POCL_DEVICES='pthread pthread' exits 0 on_pocl "$WAVEPROBE" run fp64 --quick -d all
same "$(find results -mindepth 1 -maxdepth 1 -name '*-card-[01]' | wc -l)" 2 "the count of the cards' folders"
grep -qE '^ +Card 0 +Card 1$' out || fail "the cards don't stand side by side"
has out 'The report on all of the devices is'
exits 0 "$WAVEPROBE" summary results/report-*.html --json
same "$(jq -c '[.runs[].repeats, .like_cards[].names]' out)" '[1,1,["Card 0","Card 1"]]'
