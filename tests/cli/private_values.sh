#!/usr/bin/env bash
# No path and no host reaches a file that people share, though the driver gets them as they are.
# shellcheck source=tests/support/cli.sh
. "$SOURCE/tests/support/cli.sh"

# No remote device is asked for, so nothing connects to this host.
export HOME=$WORK/annlee POCL_REMOTE0_PARAMETERS=acmebox.example:1234
options="-I $HOME/acme -DN=4"
mkdir -p "$HOME/acme"
echo '#error the header was found' >"$HOME/acme/mine.h"

says_nothing_private() {
    ! grep -rIlE "acme|annlee|$WORK|$CACHES" "$@" || fail "a path or a host got out"
}

point=(--point fp64.fp32:5 --quick)
exits 0 on_pocl "$WAVEPROBE" kernels -d 0 "${point[@]}" -o edited
sed -i '1i #include "mine.h"' edited/*.cl
exits 1 on_pocl "$WAVEPROBE" run "${point[@]}" --kernels edited --build-options "$options" -o run
has run/fp64.log '(a path)/mine.h:1:2: the header was found'
has run/report.html 'built with -I (a path '
exits 1 on_pocl "$WAVEPROBE" kernels "${point[@]}" --compiled --kernels edited --build-options "$options" -o code
has code/fp64-fp32-5.log 'the header was found'
says_nothing_private run code

# stored FOLDER OPTIONS HOST: a run that was stored with its values as they were.
stored() {
    typed "$1" "device_name,Card|started_utc,$1|build_options,$2|env.POCL_REMOTE0_PARAMETERS,$3" \
        lds,banks,32,ok, "fp64,ratio,,failed,cannot read $HOME/acme/a.cl"
}
stored runs/1 "$options" "$POCL_REMOTE0_PARAMETERS"
stored runs/2 "$options" "$POCL_REMOTE0_PARAMETERS"
stored runs/3 "${options/acme/acme2}" "$POCL_REMOTE0_PARAMETERS"
stored runs/4 "$options" acmebox2.example:1234
mkdir posted
exits 0 "$WAVEPROBE" report runs -o posted/report.html
for command in 'summary runs' 'summary runs --json' 'report runs --markdown' 'history runs' \
    'history runs --json' 'history runs --csv' 'compare runs/1 runs/3' 'compare runs/1 runs/4 --markdown'; do
    read -ra words <<<"$command"
    exits 0 "$WAVEPROBE" "${words[@]}"
    says_nothing_private out
done
says_nothing_private posted

# Equal values still make repeats and others don't, and a new run's marks are those of a stored one.
for place in runs posted/report.html; do
    exits 0 "$WAVEPROBE" summary $place --json
    same "$(jq -c '[.runs[].repeats]' out)" '[2,1,1]' "the repeats in $place"
    for key in build_options env.POCL_REMOTE0_PARAMETERS; do
        has run/run.csv "$(jq -er --arg key $key '.runs[0].properties[$key]' out)"
    done
done
