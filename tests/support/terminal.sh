# shellcheck shell=bash
# For the tests that look at what a terminal shows. It is sourced after cli.sh.

# in_terminal COLUMNS ROWS COMMAND...: runs it in a pseudo-terminal, and passes on its exit status.
# The file `lines` gets each line as it was left, and `screen` the rows that are still in sight above
# the shell's next prompt.
in_terminal() {
    local columns=$1 rows=$2 status=0
    shift 2
    command -v script >/dev/null || skip "script is not installed"
    SHELL=$BASH TERM=xterm script -qec "stty cols $columns rows $rows; ${*@Q}" /dev/null </dev/null >"$WORK/raw" || status=$?
    sed 's/\r$//; s/.*\r//; s/\x1b\[[0-9;]*m//g' "$WORK/raw" >"$WORK/lines"
    LC_ALL=C.UTF-8 sed -E "s/(.{$columns})/\\1\\n/g; s/\\n\$//" "$WORK/lines" | tail -n $((rows - 1)) >"$WORK/screen"
    cat "$WORK/lines"
    return $status
}

# fits COLUMNS FILE: no line is wider, so the terminal splits no word. Only a lone word, a path or a
# command may be, since a break in those would keep them from being copied.
fits() {
    local wide
    wide=$(LC_ALL=C.UTF-8 grep -E "^.{$(($1 + 1))}" "$2" |
        grep -vE -e '[^ ]*/[^ ]*/[^ ]*$' -e '^(Next:)? +waveprobe ' -e "^ *(\`[^\`]*\`[.,]?|[^ ]*)\$") || return 0
    fail "wider than $1 columns: $wide"
}

# on_screen TITLE...: each of these rows of the summary is in sight.
on_screen() {
    local title
    for title; do
        grep -q "^  $title  " "$WORK/screen" || fail "\"$title\" is not on the screen"
    done
}

core_answers_are_on_screen() {
    on_screen 'Wavefront size' 'Branch granularity' 'Issue width' 'Local memory banks' 'FP32 over FP64'
}
