# shellcheck shell=bash
# Sourced by each command-line test. CTest sets WAVEPROBE, SOURCE and BUILD.
set -euo pipefail
# shellcheck source=scripts/lib/drivers.sh
. "$SOURCE/scripts/lib/drivers.sh"

WORK=$(mktemp -d)
trap 'rm -rf "$WORK"' EXIT
cd "$WORK"
unset COLUMNS
export CACHES=$BUILD/kernel-caches RELEASED=$SOURCE/tests/data/released

# A test that wants OpenGL asks for it, so that the others see the same devices on any machine.
export WAVEPROBE_OPENGL_LIBRARY=none

fail() {
    echo "FAILED: $*" >&2
    tail -n 60 "$WORK/out" "$WORK/err" >&2 || true
    exit 1
}

# With WAVEPROBE_NO_SKIP set, as in CI, a missing driver or tool is a failure.
skip() {
    [[ -z ${WAVEPROBE_NO_SKIP:-} ]] || fail "$*"
    echo "skipped: $*"
    exit 77
}

# exits STATUS COMMAND...: leaves the command's output in the files `out` and `err`.
exits() {
    local wanted=$1 status=0
    shift
    "$@" >"$WORK/out" 2>"$WORK/err" || status=$?
    [[ $status == "$wanted" ]] || fail "$* exited with $status, not $wanted"
}

has() {
    grep -qF -- "$2" "$1" || fail "$1 lacks: $2"
}

lacks() {
    [[ -f $1 ]] || fail "there is no file $1"
    ! grep -qF -- "$2" "$1" || fail "$1 holds: $2"
}

same() {
    [[ $1 == "$2" ]] || fail "${3:-a value} is \"$1\", not \"$2\""
}

# refuses STATUS CAUSE COMMAND...: one line, a hint, and no results.
refuses() {
    local status=$1 cause=$2
    shift 2
    exits "$status" "$@"
    has "$WORK/err" "$cause"
    same "$(cut -d: -f1 "$WORK/err" | xargs)" "waveprobe hint" "the error's form"
    [[ ! -s $WORK/out ]] || fail "$* printed results"
}

# is RUN PROBE.FINDING VALUE, and stands RUN PROBE.FINDING STATUS. An empty VALUE means that the
# finding is there, and has none.
is() {
    [[ -n $(finding "$1" "$2" 2) ]] || fail "$1 has no finding $2"
    same "$(finding "$1" "$2")" "$3" "$2"
}

# near RUN PROBE.FINDING VALUE [PERCENT]: within 1%, or that much.
near() {
    awk -v found="$(finding "$1" "$2")" -v wanted="$3" -v percent="${4:-1}" \
        'BEGIN { exit !((found / wanted - 1) ^ 2 <= (percent / 100) ^ 2) }' ||
        fail "$2 is \"$(finding "$1" "$2")\", not near $3"
}

stands() {
    same "$(finding "$1" "$2" 7)" "$3" "the status of $2"
}

measured() {
    [[ $(finding "$1" "$2") =~ ^[0-9.]+$ ]] || fail "$2 has no value"
}

# until_answered FOLDER 'PROBE.FINDING...' COMMAND...: runs a command that fills the folder, again
# while a busy machine leaves one of those findings inconclusive. Any other outcome stands.
until_answered() {
    local attempt unanswered
    for attempt in {1..5}; do
        rm -rf "$1"
        "${@:3}"
        unanswered=$(grep -rhE --include=findings.csv "^(${2// /|}),,,,[^,]*,inconclusive," "$1" |
            cut -d, -f1,2 | tr , . | xargs) || return 0
        echo "retried: run $attempt gave no answer for $unanswered"
    done
    fail "no answer in $attempt runs"
}

no_worker_is_left() {
    local process
    for process in $(pgrep -f 'waveprobe worker'); do
        [[ ! /proc/$process/cwd -ef $WORK ]] || fail "a worker is still running"
    done
}

# verdict PROBE.FINDING VERDICT, in what `compare --csv` printed
verdict() {
    same "$(awk -F, -v name="$1" '$1 "." $2 == name { print $6 }' "$WORK/out")" "$2" "the verdict on $1"
}

# typed FOLDER 'KEY,VALUE...' FINDING-ROW...: a run that is only its findings. Keys end at a |.
typed() {
    mkdir -p "$1"
    printf 'key,value\n%s\n' "${2//|/$'\n'}" >"$1/run.csv"
    printf '%s\n' probe,finding,value,status,note "${@:3}" >"$1/findings.csv"
}

# manuals_script N: the nth shell script in docs/comparing.md.
manuals_script() {
    awk -v wanted="$1" '/^```/ { inside = 0 } /^#!/ { inside = ++count == wanted } inside' "$SOURCE/docs/comparing.md"
}

needs_opengl() {
    [[ $(on_renderer 4 "$WAVEPROBE" devices 2>&1) == *llvmpipe* ]] || skip "Mesa's OpenGL is not installed"
}

needs_intel() {
    on_intel 8 "$WAVEPROBE" devices >/dev/null 2>&1 || skip "Intel's CPU runtime is not installed"
}
