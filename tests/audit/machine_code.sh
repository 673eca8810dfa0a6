#!/usr/bin/env bash
# Compiles every kernel for the target $1, and holds its timed loop to what the probe counts.
# shellcheck source=tests/support/cli.sh
. "$SOURCE/tests/support/cli.sh"
# shellcheck source=tests/audit/targets.sh
. "$SOURCE/tests/audit/targets.sh"

target=$1
PATH=$DRIVERS/cuda/bin:$PATH
command -v clang-15 clang-19 >/dev/null || skip "clang is not installed"
if [[ $target == sm_* ]] && ! { command -v ptxas && command -v nvdisasm; } >/dev/null; then
    skip "ptxas and nvdisasm are not installed"
fi

exemption() {
    awk -v target="$target" -v kernel="$1" '!/^#/ && target ~ "^(" $1 ")$" && kernel ~ $2 {
        $1 = $2 = ""; print substr($0, 3); exit }' "$AUDIT/exemptions.txt"
}

# objection FILE OPERATION COUNT-IN-LOOP: prints what is wrong, if anything is.
objection() {
    local found share barriers skips spills
    if ! read -r found share _ _ barriers skips spills < <(timed_loop "$target" "$1" "$2" 2>"$1.log"); then
        echo "doesn't compile: $(head -c 300 "$1.log")"
    elif [[ -z $2 ]]; then
        return # it has no loop
    elif ((found < $3)) || { [[ $2 == *_madd || $2 == local_* ]] && ((found % $3 != 0)); }; then
        # A compiler may unroll further, and a function or a wide multiply takes several instructions.
        echo "has $found $2 in its loop, not $3"
    elif [[ $2 == *_madd ]] && ((share < 90)); then
        echo "has $2 as only $share% of its loop"
    elif ((barriers > 0 || spills > 0)); then
        echo "has $barriers barriers in its loop, and $spills spills"
    elif grep -qx '#define BRANCHING 1' "$1" && ((skips == 0)); then
        echo "has no branch round its heavy path"
    fi
}

exits 0 "$WAVEPROBE" kernels -o kernels
cd kernels
passed=0 failed=0
declare -A seen
while IFS=, read -r file _ _ _ _ operation count _; do
    digest=$(sha1sum <"$file")
    [[ -z ${seen[$digest]:-} ]] || continue
    seen[$digest]=1
    reason=$(exemption "$file")
    if [[ -n $reason ]]; then
        echo "exempt: $file: $reason"
        continue
    fi
    problem=$(objection "$file" "$operation" "$count")
    if [[ -n $problem ]]; then
        echo "$file $problem"
        failed=$((failed + 1))
    else
        passed=$((passed + 1))
    fi
done < <(awk -F, 'NR > 1 && !listed[$1]++' kernels.csv)
echo "$target: $passed kernels hold what they count, and $failed don't"
((passed > 0 && failed == 0))
