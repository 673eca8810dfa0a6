# shellcheck shell=bash
# Bash completion. Commands, options and probes come from the program itself.

_waveprobe() {
    local program=$1 word=$2 before=$3 command=${COMP_WORDS[1]} words
    COMPREPLY=()
    if ((COMP_CWORD == 1)); then
        words="--help --version $("$program" --help | sed -n 's/^  \([a-z]*\) .*/\1/p')"
    elif [[ $before == --wave ]]; then
        words='32 64 both'
    elif [[ $before == -d || $before == --device ]]; then
        words="all $("$program" devices --csv 2>/dev/null | grep -o '^[0-9]*')"
    elif [[ $before =~ ^(-o|--output|--repeat|--label|--seed|--timeout|--duration|--name|--size|--title|--article|--build-options|--kernels|--threshold|--time-limit)$ ]]; then
        return
    elif [[ $before == --probe || $before == --only ]]; then
        words=$("$program" probes | cut -d' ' -f1)
    elif [[ $before == --old || $before == --new ]]; then
        words='device= build-options= kernels= OCL_ICD_VENDORS= LD_LIBRARY_PATH='
        compopt -o nospace 2>/dev/null || true
    elif [[ $before == --point ]]; then
        words=$("$program" probes | sed 's/ .*/./')
        compopt -o nospace 2>/dev/null || true
    elif [[ $word == -* ]]; then
        words=$("$program" "$command" --help 2>/dev/null | sed -n 's/^ .\{5\}\(--[a-z-]*\).*/\1/p')
    elif [[ $command =~ ^(run|versus|explain|kernels)$ ]]; then
        words=$("$program" probes | cut -d' ' -f1)
        [[ $command != explain ]] || words+=' ok noisy inconclusive unsupported failed'
    else
        return
    fi
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word")
}

complete -o default -F _waveprobe waveprobe
