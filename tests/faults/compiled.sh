#!/usr/bin/env bash
# kernels --compiled: on real CPU drivers, with GPUs' binaries in the place of PoCL's, and with faults.
# shellcheck source=tests/support/faults.sh
. "$SOURCE/tests/support/faults.sh"
one=(kernels --compiled --point fp64.fp32:5)

# cell FOLDER COLUMN, of the first row
cell() {
    awk -F, -v name="$2" 'NR == 1 { for (i = 1; i <= NF; i++) if ($i == name) c = i } NR == 2 { print $c }' "$1/compiled.csv"
}

for folder in first second; do
    exits 0 on_pocl "$WAVEPROBE" "${one[@]}" -o $folder
done
has out 'Readable as text: 1'
same "$(cell first status) $(cell first code)" 'ok fp64-fp32-5.s'
same "$(cell first binary_bytes)" "$(wc -c <first/fp64-fp32-5.bin)" "the binary's size"
(($(cell first max_group_items) >= 64)) || fail "the resources are missing"
has first/fp64-fp32-5.s "PoCL's variant 64-1-1"
grep -qE 'fmadd|fmla|mulp?s' first/fp64-fp32-5.s || fail "the code has no multiplication"
cmp {first,second}/fp64-fp32-5.s || fail "one driver's code differs from itself"

cp -r first edited && echo '#warning from an edit' >>edited/fp64-fp32-5.cl
exits 0 on_pocl "$WAVEPROBE" "${one[@]}" --kernels edited --build-options -cl-opt-disable -o other
has other/fp64-fp32-5.log 'from an edit'
! cmp -s {first,other}/fp64-fp32-5.s || fail "the option didn't reach the compiler"
refuses 2 'without --compiled' "$WAVEPROBE" kernels --build-options -w -o never

# Each point has a row, also where points share a source.
exits 0 on_pocl "$WAVEPROBE" kernels branch --compiled -o shared
same "$(cut -d, -f1-4 shared/compiled.csv)" "$(cut -d, -f1-4 shared/kernels.csv)" "the points"

FAULT_SOURCE=double exits 1 faulty crash_building "${one[@]}" --point fp64.fp64:5 -o crashed
same "$(tail -n +2 crashed/compiled.csv | cut -d, -f5 | xargs)" 'ok failed'
has crashed/compiled.csv 'crashed'
no_worker_is_left

posing_with() {
    rm -rf posed
    POSE_BINARY=$WORK/$1 exits 0 faulty '' "${one[@]}" -o posed
    cmp "$1" posed/fp64-fp32-5.bin
}
printf '\177ELF\0\0 and then nothing that is code' >unknown
posing_with unknown
has out 'holds no text, ELF code or SPIR-V'
same "$(cell posed code)" ''

for tool in clang-19 llvm-objdump spirv-dis; do
    command -v $tool >/dev/null || skip "$tool is not installed"
done
for_gpu() {
    clang-19 -O2 -w -nogpulib -Xclang -finclude-default-header first/fp64-fp32-5.cl "$@"
}
for_gpu -target amdgcn-amd-amdhsa -mcpu=gfx1030 -c -o radeon
posing_with radeon
has posed/fp64-fp32-5.s v_fma
for_gpu -target nvptx64-nvidia-nvcl -S -o geforce
posing_with geforce
cmp geforce posed/fp64-fp32-5.s
{ cat geforce && printf '\0\0'; } >padded
posing_with padded
cmp geforce posed/fp64-fp32-5.s

# An llvm-objdump that is older than the chip is passed over, for ROCm's or a newer one.
# tool FILE COMMAND
tool() {
    mkdir -p "${1%/*}" && printf '#!/bin/sh\n%s\n' "$2" >"$1" && chmod +x "$1"
}
for_gpu -target amdgcn-amd-amdhsa -mcpu=gfx1100 -c -o rdna3
tool bin/llvm-objdump 'kill -SEGV $$'
tool bin/llvm-objdump-38 'echo from release 38'
tool bin/llvm-objdump-39 'exit 1'
PATH=$WORK/bin:$PATH ROCM_PATH=$WORK/rocm posing_with rdna3
has posed/fp64-fp32-5.s 'from release 38'
tool rocm/llvm/bin/llvm-objdump 'echo from ROCm'
PATH=$WORK/bin:$PATH ROCM_PATH=$WORK/rocm posing_with rdna3
has posed/fp64-fp32-5.s 'from ROCm'

on_llvmpipe 8 "$WAVEPROBE" devices >/dev/null 2>&1 || skip "llvmpipe is not installed"
exits 0 on_llvmpipe 8 "$WAVEPROBE" "${one[@]}" -o mesa
has mesa/fp64-fp32-5.s OpFunctionEnd
