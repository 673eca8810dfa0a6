#!/usr/bin/env bash
# How long a run takes on PoCL with a cold kernel cache. EARLIER_WAVEPROBE may name an older program
# to set beside this one.
# shellcheck source=scripts/benchmark/common.sh
. "$SOURCE/scripts/benchmark/common.sh"

cold() {
    CACHES=$(mktemp -d -p "$WORK") seconds on_pocl "$@"
}

read -ra core <<<"$CORE"
target "the five core probes, seconds" "$(cold "$WAVEPROBE" run "${core[@]}")" 'x <= 90'
target "the five core probes with --quick, seconds" "$(cold "$WAVEPROBE" run "${core[@]}" --quick)" 'x <= 30'
default_s=$(cold "$WAVEPROBE" run)
target "a default run, seconds" "$default_s" 'x <= 240'
if [[ -n ${EARLIER_WAVEPROBE:-} ]]; then
    earlier_s=$(cold "$EARLIER_WAVEPROBE" run)
    target "a default run, over the earlier program's $earlier_s s" "$(calculate "$default_s / $earlier_s")" 'x <= 1'
fi

find_clpeak
for _ in 1 2 3; do
    cold "$WAVEPROBE" >>ours
    [[ -z $CLPEAK ]] || cold "$CLPEAK" --opencl >>theirs
done
target "waveprobe with no command, seconds: $(xargs <ours)" "$(median <ours)" 'x <= 75'
[[ -z $CLPEAK ]] || target "the same, over clpeak's $(xargs <theirs)" \
    "$(calculate "$(median <ours) / $(median <theirs)")" 'x <= 1.2'
