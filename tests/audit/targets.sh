# shellcheck shell=bash
# Compilers for cards that aren't here. But for ptxas they are LLVM's, not the vendors'.

AUDIT=$SOURCE/tests/audit

isa_of() {
    case $1 in
    cypress | cayman) echo r600 ;;
    ptx) echo ptx ;;
    sm_*) echo sass ;;
    *) echo amdgcn ;;
    esac
}

# compile TARGET SOURCE OUTPUT [PTX-ARCHITECTURE]
compile() {
    local compiler=clang-19 library flags
    case $1 in
    cypress | cayman) compiler=clang-15 library=$1-r600-- flags=(r600-- "-mcpu=$1") ;;
    tahiti | gfx906) compiler=clang-15 library=$1-amdgcn-- flags=(amdgcn-- "-mcpu=$1") ;;
    gfx*_wave64) library=amdgcn--amdhsa flags=(amdgcn-amd-amdhsa "-mcpu=${1%_*}" -mwavefrontsize64) ;;
    gfx*) library=amdgcn--amdhsa flags=(amdgcn-amd-amdhsa "-mcpu=$1") ;;
    ptx) library=nvptx64--nvidiacl flags=(nvptx64--nvidiacl "-march=${4:-sm_80}" -Xclang -target-feature -Xclang +ptx78) ;;
    sm_*)
        compile ptx "$2" "$3.ptx" "$1" && ptxas -arch "$1" "$3.ptx" -o "$3.cubin" &&
            nvdisasm -c "$3.cubin" >"$3"
        return
        ;;
    esac
    [[ $1 != ptx ]] || flags+=(-Xclang -cl-ext=+cl_khr_fp16) # as NVIDIA's own compiler has it
    $compiler -target "${flags[@]}" -nogpulib -O3 -w -fverbose-asm -Xclang -mlink-builtin-bitcode \
        -Xclang "/usr/lib/clc/$library.bc" -S "$2" -o "$3"
}

# timed_loop TARGET FILE OPERATION: prints what timed_loop.awk finds in the compiled kernel.
timed_loop() {
    local assembly=$2.$1.s
    compile "$1" "$2" "$assembly" &&
        awk -v isa="$(isa_of "$1")" -v operation="$3" -f "$AUDIT/timed_loop.awk" \
            "$AUDIT/instructions.txt" "$assembly"
}
