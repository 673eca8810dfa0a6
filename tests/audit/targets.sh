# shellcheck shell=bash
# Compilers for cards that aren't here. Targets named rocm_* use AMD's compiler library, and sm_*
# NVIDIA's assembler. The others are LLVM's.

AUDIT=$SOURCE/tests/audit

# The system has one libclc, and a clang can't read the bitcode of a later one. The older cards are
# compiled by the clang that built it, and the others by clang 19, which is too old only for gfx950.
LIBCLC=$(dpkg-query -S /usr/lib/clc/amdgcn--amdhsa.bc 2>/dev/null | sed -n 's/^libclc-\([0-9]*\):.*/\1/p' || true)

compiler_of() {
    case $1 in
    cypress | cayman | tahiti | gfx906) echo "clang-$LIBCLC" ;;
    gfx950) echo clang-22 ;;
    *) echo clang-19 ;;
    esac
}

# needs_compilers TARGET...: skips the test unless each target has all of its tools.
needs_compilers() {
    local target
    for target in "$@"; do
        if [[ $target == rocm_* ]]; then
            [[ -x $BUILD/tests/amd_compile ]] || skip "AMD's compiler is not installed"
        elif [[ -z $LIBCLC ]]; then
            skip "libclc is not installed"
        elif [[ $LIBCLC != 1[59] ]]; then
            skip "the audit knows libclc 15 and 19, and this system has $LIBCLC"
        fi
        command -v "$(compiler_of "$target")" >/dev/null || skip "$(compiler_of "$target") is not installed"
        if [[ $target == sm_* ]] && ! { command -v ptxas && command -v nvdisasm; } >/dev/null; then
            skip "ptxas and nvdisasm are not installed"
        fi
    done
}

isa_of() {
    case $1 in
    cypress | cayman) echo r600 ;;
    ptx) echo ptx ;;
    sm_*) echo sass ;;
    *) echo amdgcn ;;
    esac
}

# compile_for_rocm CHIP[_wave64] SOURCE OUTPUT
#
# AMD's runtime adds a precompiled header, which conda-forge's build of the library can't always
# read. So clang's header stands in for it, and the macros that it would hide are removed. GFX_ID is
# what waveprobe then defines from the device's name.
compile_for_rocm() {
    local chip=${1%_*} flags=()
    [[ $1 != *_wave64 ]] || flags+=(-mwavefrontsize64)
    flags+=("-DGFX_ID=$((10 * ${chip:3:-1} + 16#${chip: -1}))")
    "$BUILD/tests/amd_compile" "$chip" "$2" "$3" -O3 -w -D__IMAGE_SUPPORT__=1 "${flags[@]}" \
        "-U__${chip}__" -U__GFX{8..12}__ -U__AMDGCN_WAVEFRONT_SIZE{,__} \
        -Xclang -fdeclare-opencl-builtins -include /usr/lib/llvm-19/lib/clang/19/include/opencl-c-base.h
}

# compile TARGET SOURCE OUTPUT [PTX-ARCHITECTURE]
compile() {
    local compiler library flags
    compiler=$(compiler_of "$1")
    case $1 in
    rocm_*)
        compile_for_rocm "${1#rocm_}" "$2" "$3"
        return
        ;;
    cypress | cayman) library=$1-r600-- flags=(r600-- "-mcpu=$1") ;;
    tahiti | gfx906) library=$1-amdgcn-- flags=(amdgcn-- "-mcpu=$1") ;;
    gfx*_wave64) library=amdgcn--amdhsa flags=(amdgcn-amd-amdhsa "-mcpu=${1%_*}" -mwavefrontsize64) ;;
    gfx*) library=amdgcn--amdhsa flags=(amdgcn-amd-amdhsa "-mcpu=$1") ;;
    ptx) library=nvptx64--nvidiacl flags=(nvptx64--nvidiacl "-march=${4:-sm_80}" -Xclang -target-feature -Xclang +ptx84) ;;
    sm_*)
        compile ptx "$2" "$3.ptx" "$1" && ptxas -arch "$1" "$3.ptx" -o "$3.cubin" &&
            nvdisasm -c "$3.cubin" >"$3"
        return
        ;;
    esac
    # NVIDIA's own compiler has FP16 and these two functions, which libclc lacks.
    [[ $1 != ptx ]] || flags+=(-Xclang -cl-ext=+cl_khr_fp16 -Dnative_cos=__nvvm_cos_approx_f -Dnative_exp2=__nvvm_ex2_approx_f)
    $compiler -target "${flags[@]}" -nogpulib -O3 -w -fverbose-asm -Xclang -mlink-builtin-bitcode \
        -Xclang "/usr/lib/clc/$library.bc" -S "$2" -o "$3"
}

# Changes whenever a compiler, its libraries or the way that it is called does.
TOOLCHAIN=$({
    cat "$AUDIT"/{targets.sh,amd_compile.c}
    stat -Lc '%n %s %Y' /usr/bin/clang-{15,19,22} /usr/lib/llvm-{15,19,22}/lib/libLLVM*.so* /usr/lib/clc/*.bc \
        "$DRIVERS"/{cuda,rocm}/conda-meta/history 2>/dev/null || true
} | sha1sum)

# compile_once TARGET SOURCE OUTPUT: as compile, but the result and any refusal are kept in the
# build folder. Only the compiling is saved: each run judges the machine code afresh.
compile_once() {
    local kept status=0
    read -r kept _ < <(sha1sum - "$2" <<<"$TOOLCHAIN" | sha1sum)
    kept=$CACHES/audit/$1/$kept
    if [[ ! -e $kept.status ]]; then
        compile "$@" 2>"$3.errors" || status=$?
        # A compiler that was killed has given no verdict on the source.
        if ((status > 128 && status < 255)); then
            cat "$3.errors" >&2
            return $status
        fi
        mkdir -p "${kept%/*}"
        cp "$3.errors" "$kept.log"
        ((status != 0)) || cp "$3" "$kept.s"
        echo $status >"$kept.$$" && mv "$kept.$$" "$kept.status"
    fi
    read -r status <"$kept.status"
    [[ ! -s $kept.log ]] || cat "$kept.log" >&2
    ((status != 0)) || ln -sf "$kept.s" "$3"
    return "$status"
}

# loop_in TARGET ASSEMBLY OPERATION: prints what timed_loop.awk finds.
loop_in() {
    awk -v isa="$(isa_of "$1")" -v operation="$3" -f "$AUDIT/timed_loop.awk" "$AUDIT/instructions.txt" "$2"
}

# timed_loop TARGET FILE OPERATION: the same, from a source.
timed_loop() {
    compile_once "$1" "$2" "$2.$1.s" && loop_in "$1" "$2.$1.s" "$3"
}

# registers_in TARGET ASSEMBLY: those that each work-item takes.
registers_in() {
    if [[ $1 == sm_* ]]; then
        grep -oE '\bR[0-9]+' "$2" | tr -d R | sort -n | awk 'END { print $1 + 1 }'
    else
        sed -nE 's/^; NumVgprs: //p; s/^ *[.]vgpr_count: +//p' "$2" | sort -n | tail -1
    fi
}
