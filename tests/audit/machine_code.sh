#!/usr/bin/env bash
# Compiles every kernel for the target $1, and holds its timed loop to what the probe counts.
# Any further arguments name the only probes to compile.
# shellcheck source=tests/support/cli.sh
. "$SOURCE/tests/support/cli.sh"
# shellcheck source=tests/audit/targets.sh
. "$SOURCE/tests/audit/targets.sh"

target=$1
needs_compilers "$target"

# rows_for FILE TABLE: the rest of each row whose patterns match the target and the file.
rows_for() {
    awk -v target="$target" -v kernel="$1" '!/^#/ && target ~ "^(" $1 ")$" && kernel ~ $2 {
        $1 = $2 = ""; print substr($0, 3) }' "$AUDIT/$2"
}

# On a Radeon, a chase takes the scalar path if its address is uniform, and never otherwise.
takes_wrong_path() {
    local scalar_loads
    [[ $target == *gfx* ]] && grep -q '^#define NODE_WORDS' "$1" || return 1
    read -r scalar_loads _ < <(loop_in "$target" "$1.s" scalar_load)
    (((scalar_loads > 0) != $(grep -cx '#define UNIFORM 1' "$1")))
}

# `occupancy` allows the kernel up to 24 registers of its own, beside one for each live value.
lacks_registers() {
    local live registers
    live=$(sed -n 's/^#define LIVE_COUNT //p' "$1")
    [[ -n $live && $target != @(*cypress|*cayman|ptx) ]] || return 1
    registers=$(registers_in "$target" "$1.s")
    ((registers < live || registers > live + 24))
}

# unmet_requirements FILE: prints each row of requirements.txt that the loop falls short of.
unmet_requirements() {
    local operation least reason share
    while read -r operation least reason; do
        read -r _ share _ < <(loop_in "$target" "$1.s" "$operation")
        ((share >= least)) || echo "has $operation as only $share% of its loop, and $reason"
    done < <(rows_for "$1" requirements.txt)
}

# loop_objection FILE OPERATION COUNT-IN-LOOP OUTCOME: prints what is wrong with the loop, if anything is.
loop_objection() {
    local found share barriers skips spills
    read -r found share _ _ barriers skips spills < <(loop_in "$target" "$1.s" "$2")
    if ((found < $3)) || { [[ $2 == *_madd || $2 == local_* ]] && ((found % $3 != 0)); }; then
        # A compiler may unroll further, and a function or a wide multiply takes several instructions.
        echo "has $found $2 in its loop, not $3"
    elif [[ $2 == *_madd && $4 != diluted ]] && ((share < 90)); then
        echo "has $2 as only $share% of its loop"
    elif [[ $1 == ray-* && $2 == global_load_byte ]] && ((share > 5)); then
        echo "has loads as $share% of its loop"
    elif ((barriers > 0 || spills > 0)); then
        echo "has $barriers barriers in its loop, and $spills spills"
    elif grep -qx '#define BRANCHING 1' "$1" && ((skips == 0)); then
        echo "has no branch round its heavy path"
    elif lacks_registers "$1"; then
        echo "takes $(registers_in "$target" "$1.s") registers, which doesn't fit its live values"
    elif takes_wrong_path "$1"; then
        echo "loads by the wrong path"
    else
        unmet_requirements "$1"
    fi
}

# was_refused FILE STATUS: with an error in the build log, which a running program survives. A back
# end that gives up says "fatal error" instead. ptxas has a status of its own.
was_refused() {
    [[ $2 == 1 ]] && grep -qE '^([^ ]*[.]cl:[0-9:]* )?error: ' "$1.log" && return
    [[ $target == *sm_* && $2 == @(1|255) ]] && grep -q '^ptxas ' "$1.log"
}

# judge FILE OPERATION COUNT-IN-LOOP OPTIONS: prints one line, which starts with ok, exempt or WRONG.
judge() {
    local outcome reason status=0 problem=
    read -r outcome reason <<<"$(rows_for "$1" exemptions.txt)"
    if [[ "$target $LIBCLC $1" == 'tahiti 19 ray-box-1.cl' ]]; then
        outcome=skipped reason="LLVM 19 crashes while it selects this card's instructions"
    fi
    if [[ $outcome == skipped ]]; then
        echo "exempt, skipped: $1: $reason"
        return
    fi
    compile_once "$target" "$1" "$1.s" ${4:+"$4"} 2>"$1.log" || status=$?
    if [[ $outcome == refused ]]; then
        was_refused "$1" $status || problem="is not refused with a plain error: status $status"
    elif ((status != 0)); then
        problem="doesn't compile: status $status"
    elif [[ $outcome != builds && -n $2 ]]; then
        problem=$(loop_objection "${@:1:3}" "$outcome")
    fi
    if [[ -n $problem ]]; then
        echo "WRONG: $1 $problem $(head -c 300 "$1.log" | tr '\n' ' ')"
    else
        echo "${outcome:+exempt, }${outcome:-ok}: $1${reason:+: $reason}"
    fi
}

write_kernels "$@"
cd kernels
declare -A seen
while IFS=, read -r file _ _ _ _ operation count rest; do
    options=${rest##*,}
    options=${options#\'} # which keeps a spreadsheet from taking it for a formula
    digest=$(rows_for "$file" requirements.txt | sha1sum - "$file" | cut -c1-40)$options
    [[ -z ${seen[$digest]:-} ]] || continue
    seen[$digest]=1
    judge "$file" "$operation" "$count" "$options" >>verdicts </dev/null
    if [[ $file == peak-* && $operation == function ]]; then
        # The output can't show that a compiler has rearranged these chains, as this option allows.
        cp "$file" "${file%.cl}-relaxed.cl"
        seen[$digest relaxed]=1
        judge "${file%.cl}-relaxed.cl" "$operation" "$count" -cl-fast-relaxed-math >>verdicts </dev/null
    fi
    # Of the 25 kernels that differ only in their count of live values, four are enough.
done < <(awk -F, '$1 ~ /\.cl$/ && !listed[$1]++ && ($3 != "values" || $4 ~ /^(0|32|120|192)$/)' kernels.csv)
grep -v '^ok' verdicts || true
echo "$target: $(grep -c '^ok' verdicts) of ${#seen[@]} kernels hold what they count"
same "$(grep -cE '^(ok|exempt)' verdicts)" ${#seen[@]} "the count of kernels with no fault"

# The kernel that confirms --wave belongs to no probe.
if [[ $target == rocm_gfx1???* ]]; then
    wave=32
    [[ $target != *_wave64 ]] || wave=64
    printf '#define %s\n' "WANTED $wave" 'YES 0x5eed0001' 'NO 0x5eed0000' |
        cat - "$SOURCE"/kernels/{common.h,wave_mode.cl} >mode.cl
    compile "$target" mode.cl mode.s
    has mode.s 0x5eed0001
    lacks mode.s 0x5eed0000
fi
