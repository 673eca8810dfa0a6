#!/usr/bin/env bash
# Copies and schedules are checked as kernels are: wrong data gives no number.
# shellcheck source=tests/support/faults.sh
. "$SOURCE/tests/support/faults.sh"

# all_fail PROBE SERIES REASON, and none_fails PROBE SERIES. Each series has points.
all_fail() {
    grep "^$2," "run/$1.csv" >points || fail "$1 has no series $2"
    same "$(grep -vc ",,,[^,]*,failed,.*$3" points)" 0 "the count of $2's points that passed"
}

none_fails() {
    grep "^$2," "run/$1.csv" >points || fail "$1 has no series $2"
    lacks points failed
}

# Each copy in one direction loses its last word.
try 1 short_writes transfer
for memory in pageable pinned; do
    all_fail transfer ${memory}_to_device 'the data that arrived is not what was sent'
    none_fails transfer device_to_$memory
done
stands run transfer.duplex failed

try 1 short_reads transfer
for memory in pageable pinned; do
    all_fail transfer device_to_$memory 'the data that arrived is not what was sent'
    none_fails transfer ${memory}_to_device
done
stands run transfer.duplex failed

# Work on a second queue is dropped, which unchecked would pass for perfect overlap.
try 1 idle_other_queues async
all_fail async alu_alu 'wrote nothing'
all_fail async alu_copy 'the data that arrived is not what was sent'
none_fails async alu_alu_in_order
none_fails async alu_copy_in_order
stands run async.alu_alu_single failed
stands run async.graph_speedup failed
