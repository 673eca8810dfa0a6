# shellcheck shell=bash
# Bash completion. Commands, options, probes, findings and series come from the program itself.

# An exported COLUMNS would wrap the lists.
_waveprobe_ask() {
    env COLUMNS= "$program" "$@" 2>/dev/null
}

_waveprobe_commands() {
    _waveprobe_ask --help | sed -n '/^Exit/q; s/^  \([a-z]*\) .*/\1/p'
}

_waveprobe_options() {
    _waveprobe_ask "$1" --help | sed -n 's/^ .\{5\}\(--[a-z-]*\).*/\1/p'
}

_waveprobe_probes() {
    _waveprobe_ask probes | cut -d' ' -f1
}

# _waveprobe_parts HEADING: PROBE.NAME for each name under that heading of the probe that is typed.
_waveprobe_parts() {
    _waveprobe_ask explain "${word%%.*}" | awk -v heading="$1" -v probe="${word%%.*}" '
        !/^ / { inside = $1 == heading; next }
        inside { gsub(/,/, ""); for (i = 1; i <= (heading == "Series" ? NF : 1); i++) print probe "." $i }'
}

_waveprobe() {
    local program=$1 word=$2 before=$3 command=${COMP_WORDS[1]} words
    COMPREPLY=()
    [[ $command != -* ]] || command=run
    if ((COMP_CWORD == 1)); then
        words="help --version $(_waveprobe_commands) $(_waveprobe_options run)"
    elif [[ $command == help ]]; then
        words=$(_waveprobe_commands)
    elif [[ $before == --wave ]]; then
        words='32 64 both'
    elif [[ $before == -d || $before == --device ]]; then
        words="all $(_waveprobe_ask devices --csv | grep -o '^[0-9]*')"
    elif [[ $before =~ ^(-o|--output|--repeat|--label|--seed|--timeout|--duration|--name|--size|--title|--article|--build-options|--kernels|--threshold|--time-limit)$ ]]; then
        return
    elif [[ $word == *.* && $before =~ ^(--sort|--only|explain)$ ]]; then
        words=$(_waveprobe_parts Findings)
    elif [[ $word == *.* && $before == --chart ]]; then
        words=$(_waveprobe_parts Series)
    elif [[ $before == --probe || $before == --only ]]; then
        words=$(_waveprobe_probes)
    elif [[ $before == --old || $before == --new ]]; then
        words='device= build-options= kernels= OCL_ICD_VENDORS= LD_LIBRARY_PATH='
        compopt -o nospace 2>/dev/null || true
    elif [[ $before =~ ^(--point|--sort|--chart)$ ]]; then
        words=$(_waveprobe_probes | sed 's/$/./')
        compopt -o nospace 2>/dev/null || true
    elif [[ $word == -* ]]; then
        words=$(_waveprobe_options "$command")
    elif [[ $command =~ ^(run|versus|explain|kernels)$ ]]; then
        words=$(_waveprobe_probes)
        [[ $command != explain ]] || words+=' ok noisy inconclusive unsupported failed'
    else
        return
    fi
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word")
}

complete -o default -F _waveprobe waveprobe
