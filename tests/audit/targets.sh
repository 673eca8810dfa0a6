# shellcheck shell=bash
# Compilers for cards that aren't here. A target's prefix names its compiler:
#   rocm_  AMD's compiler library
#   aco_   Mesa's whole driver with its own back end, ACO
#   mesa_  the same with LLVM's back end, or with its own for TeraScale
#   nvvm_  NVIDIA's optimiser and assembler, by way of CUDA's front end
#   sm_    LLVM, and then NVIDIA's assembler
# The others are LLVM's alone.

AUDIT=$SOURCE/tests/audit
MESA_ROOT=$DRIVERS/debian-13
PATH=$DRIVERS/cuda/bin:$PATH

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
        if [[ $target == @(aco|mesa)_* ]]; then
            [[ -e $MESA_ROOT/etc/OpenCL/vendors/rusticl.icd && $EUID == 0 ]] ||
                skip "Mesa's shim is not installed, or this is not root"
            continue
        elif [[ $target == nvvm_* ]]; then
            [[ -x $BUILD/tests/nvvm_compile && -x $DRIVERS/cuda/bin/nvdisasm ]] || skip "NVRTC and nvdisasm are not installed"
            continue
        elif [[ $target == rocm_* ]]; then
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
    mesa_cypress | mesa_cayman) echo sfn ;;
    *sm_*) echo sass ;;
    *) echo amdgcn ;;
    esac
}

# compile_for_rocm CHIP[_wave64] SOURCE OUTPUT [OPTION...]
#
# AMD's runtime adds a precompiled header, which conda-forge's build of the library can't always
# read. So clang's header stands in for it, and the macros that it would hide are removed. GFX_ID is
# what waveprobe then defines from the device's name.
compile_for_rocm() {
    local chip=${1%_*} flags=("${@:4}")
    [[ $1 != *_wave64 ]] || flags+=(-mwavefrontsize64)
    flags+=("-DGFX_ID=$((10 * ${chip:3:-1} + 16#${chip: -1}))")
    "$BUILD/tests/amd_compile" "$chip" "$2" "$3" -O3 -w -D__IMAGE_SUPPORT__=1 "${flags[@]}" \
        "-U__${chip}__" -U__GFX{8..12}__ -U__AMDGCN_WAVEFRONT_SIZE{,__} \
        -Xclang -fdeclare-opencl-builtins -include /usr/lib/llvm-19/lib/clang/19/include/opencl-c-base.h
}

# on_shim CHIP [NAME=VALUE...] COMMAND...: Mesa's real driver, on a stand-in for the kernel's.
on_shim() {
    local shim=(LD_PRELOAD=libamdgpu_noop_drm_shim.so "AMDGPU_GPU_ID=$1" RUSTICL_ENABLE=radeonsi)
    [[ $1 != nv[0-9a-f]* ]] || shim=(LD_PRELOAD=libnouveau_noop_drm_shim.so "NOUVEAU_CHIPSET=${1#nv}")
    if [[ $1 == @(rv?70|cypress|cayman) ]]; then
        [[ -e $WORK/libfresh_errno.so ]] || cp "$BUILD/tests/libfresh_errno.so" "$WORK"
        shim=("LD_PRELOAD=$WORK/libfresh_errno.so:libradeon_noop_drm_shim.so" "RADEON_GPU_ID=${1^^}"
            MESA_LOADER_DRIVER_OVERRIDE=r600 RUSTICL_ENABLE=r600)
    fi
    bash "$SOURCE/tests/support/in_root.sh" "$MESA_ROOT" env -i "${shim[@]}" "${@:2}"
}

# start_mesa TARGET: build_source, with the settings that waveprobe gives its workers.
start_mesa() {
    local back_end=usellvm
    [[ $1 != aco_* ]] || back_end=useaco
    [[ -e $WORK/build_source ]] || cp "$BUILD/tests/build_source" "$WORK"
    rm -f "$WORK/answers" && mkfifo "$WORK/answers"
    exec {mesa_requests}> >(on_shim "${1#*_}" RUSTICL_FEATURES=fp64,fp16 "AMD_DEBUG=cs,asm,w32cs,$back_end" \
        radeonsi_debug_disassembly=true R600_NIR_DEBUG=steps MESA_SHADER_CACHE_DISABLE=true \
        "$WORK/build_source" >"$WORK/answers" 2>/dev/null)
    exec {mesa_answers}<"$WORK/answers"
    mesa_target=$1
}

# compile_for_mesa TARGET SOURCE OUTPUT [OPTION...]
# The untimed kernels are left out, since the listing doesn't name its kernels.
compile_for_mesa() {
    local status
    [[ ${mesa_target:-} == "$1" ]] || start_mesa "$1"
    sed -E 's/^__kernel (void (before|after))/\1/' "$2" >"$3.cl"
    printf '%s\t%s\n' "$(realpath "$3.cl")" "${*:4}" >&"$mesa_requests"
    read -r status <&"$mesa_answers" || status=139 mesa_target=
    if ((status != 0)); then
        sed -n '/^== Build log/,$p' "$3.cl.listing" | grep -v warning >&2
        return "$status"
    fi
    awk -f "$AUDIT/mesa_listing.awk" "$3.cl.listing" >"$3"
}

# write_kernels TARGET [PROBE...]: into the folder `kernels`. Mesa's are those that it would be given.
write_kernels() {
    if [[ $1 == @(aco|mesa)_* ]]; then
        cp "$WAVEPROBE" waveprobe
        exits 0 on_shim "${1#*_}" ./waveprobe kernels -d 0 "${@:2}" -o kernels
    else
        exits 0 "$WAVEPROBE" kernels "${@:2}" -o kernels
    fi
}

# compile_for_nvvm ARCHITECTURE SOURCE OUTPUT [OPTION...]
#
# As in OpenCL, multiply-adds are fused, and division and square root need not be rounded correctly.
# NVIDIA's driver 580 makes the same PTX with -cl-denorms-are-zero as without, so that is ignored.
compile_for_nvvm() {
    local flags=("-arch=$1" -default-device -std=c++17 -w --prec-div=false --prec-sqrt=false --no-cache)
    cpp -P -undef -w -D__NV_CL_C_VERSION=120 "$2" >"$3.i" || return
    sed -E -f "$AUDIT/opencl_to_cuda.sed" "$3.i" | cat "$AUDIT/opencl_on_cuda.cuh" - >"$3.cu"
    LD_LIBRARY_PATH=$DRIVERS/nvrtc/lib "$BUILD/tests/nvvm_compile" "$3.cu" "$3.cubin" "${flags[@]}" &&
        nvdisasm -c "$3.cubin" >"$3"
}

# compile TARGET SOURCE OUTPUT [OPTION...]
compile() {
    local compiler library flags
    compiler=$(compiler_of "$1")
    case $1 in
    rocm_* | nvvm_*)
        "compile_for_${1%%_*}" "${1#*_}" "${@:2}"
        return
        ;;
    aco_* | mesa_*)
        compile_for_mesa "$@"
        return
        ;;
    cypress | cayman) library=$1-r600-- flags=(r600-- "-mcpu=$1") ;;
    tahiti | gfx906) library=$1-amdgcn-- flags=(amdgcn-- "-mcpu=$1") ;;
    gfx*_wave64) library=amdgcn--amdhsa flags=(amdgcn-amd-amdhsa "-mcpu=${1%_*}" -mwavefrontsize64) ;;
    gfx*) library=amdgcn--amdhsa flags=(amdgcn-amd-amdhsa "-mcpu=$1") ;;
    ptx) library=nvptx64--nvidiacl flags=(nvptx64--nvidiacl -march=sm_80 -Xclang -target-feature -Xclang +ptx84) ;;
    sm_*)
        compile ptx "$2" "$3.ptx" "-march=$1" "${@:4}" && ptxas -arch "$1" "$3.ptx" -o "$3.cubin" &&
            nvdisasm -c "$3.cubin" >"$3"
        return
        ;;
    esac
    # NVIDIA's own compiler has FP16 and these two functions, which libclc lacks.
    [[ $1 != ptx ]] || flags+=(-Xclang -cl-ext=+cl_khr_fp16 -Dnative_cos=__nvvm_cos_approx_f -Dnative_exp2=__nvvm_ex2_approx_f)
    # clang's driver passes this option on only for the systems that it knows.
    [[ $* != *-cl-denorms-are-zero* ]] || flags+=(-Xclang -fdenormal-fp-math-f32=preserve-sign)
    # libclc 19 marks its code with a version, and a later clang's own would clash with that.
    [[ $1 != gfx950 ]] || flags+=(-mcode-object-version=5)
    $compiler -target "${flags[@]}" "${@:4}" -nogpulib -O3 -w -fverbose-asm -Xclang -mlink-builtin-bitcode \
        -Xclang "/usr/lib/clc/$library.bc" -S "$2" -o "$3"
}

# Changes whenever a compiler, its libraries or the way that it is called does.
TOOLCHAIN=$({
    cat "$AUDIT"/{targets.sh,*_compile.c,build_source.c,opencl_*cuda.*,mesa_listing.awk}
    stat -Lc '%n %s %Y' /usr/bin/clang-{15,19,22} /usr/lib/llvm-{15,19,22}/lib/libLLVM*.so* /usr/lib/clc/*.bc \
        "$DRIVERS"/{cuda,nvrtc,rocm}/conda-meta/history "$MESA_ROOT/var/lib/dpkg/status" 2>/dev/null || true
} | sha1sum)

# compile_once TARGET SOURCE OUTPUT [OPTION...]: as compile, but the result and any refusal are kept in the
# build folder. Only the compiling is saved: each run judges the machine code afresh.
compile_once() {
    local kept status=0
    read -r kept _ < <(sha1sum - "$2" <<<"$TOOLCHAIN ${*:4}" | sha1sum)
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
    if [[ $1 == *sm_* ]]; then
        grep -oE '\bR[0-9]+' "$2" | tr -d R | sort -n | awk 'END { print $1 + 1 }'
    else
        sed -nE 's/^; NumVgprs: //p; s/^ *[.]vgpr_count: +//p' "$2" | sort -n | tail -1
    fi
}

# bundle_curve TARGET: vliw.csv for a card that issues one bundle in each clock, from the folder `kernels`.
bundle_curve() {
    local file series x operation packed
    echo series,x,y
    while IFS=, read -r file _ series x _ operation _; do
        [[ $series != transcendental ]] || continue
        compile_once "$1" "kernels/$file" "kernels/$file.$1.s"
        read -r _ _ packed _ < <(loop_in "$1" "kernels/$file.$1.s" "$operation")
        # A multiply-add counts as two operations, and each max comes with an add.
        awk -v y="$packed" "BEGIN { print \"$series,$x,\" 2 * y }"
    done < <(grep ',vliw,' kernels/kernels.csv)
}
