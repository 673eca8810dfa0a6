#!/usr/bin/env bash
# A plot that gnuplot couldn't finish is never kept, and Ctrl-C leaves nothing in anyone's way.
# shellcheck source=tests/support/cli.sh
. "$SOURCE/tests/support/cli.sh"
export WAVEPROBE_OPENCL_LIBRARY=$WORK/none.so TMPDIR=$WORK/scratch

mkdir run scratch tools
printf '%s\n' series,x,y fp32,1,2720 fp64,1,544 >run/fp64.csv
printf '%s\n' series,x,y stride,{1,2,4,8}',1' >run/lds.csv
REAL_GNUPLOT=$(command -v gnuplot) || skip "gnuplot is not installed"
export REAL_GNUPLOT

# with_gnuplot SCRIPT COMMAND...: the script runs in the scratch folder each time that gnuplot has.
with_gnuplot() {
    # shellcheck disable=SC2016
    printf '#!/bin/sh\n"$REAL_GNUPLOT" "$@" || exit\n%s\n' "$1" >tools/gnuplot
    chmod +x tools/gnuplot
    PATH=$WORK/tools:$PATH "${@:2}"
}

nothing_is_left() {
    same "$(find scratch -mindepth 1; find . -name '*.part')" '' "what is left lying"
}

# On a full disk, gnuplot cuts its file short and exits with 0.
exits 0 "$WAVEPROBE" plot run --probe fp64 --png -o plots
cp -r plots whole
for size in 0 4096 -12; do
    refuses 2 'fp64.svg is not written' with_gnuplot "truncate -cs $size fp64.svg" \
        "$WAVEPROBE" plot run --probe fp64 --dark -o plots
    has err 'set TMPDIR'
    refuses 2 'fp64.png is not written' with_gnuplot "truncate -cs $size fp64.png" \
        "$WAVEPROBE" plot run --probe fp64 --png -o plots
    diff -r whole plots || fail "a whole plot gave way to part of one"
done
exits 2 with_gnuplot 'truncate -cs 4096 fp64.svg' "$WAVEPROBE" analyze run
has err 'fp64.svg is not written'
[[ ! -e run/fp64.svg && -s run/lds.svg && -s run/report.html ]] || fail "analyze wrote the wrong files"
nothing_is_left

# The signal comes while gnuplot is still at work, and ends that too.
for signal in INT:130 TERM:143; do
    for command in 'plot run -o plots' 'analyze run' 'report run --png'; do
        read -ra words <<<"$command"
        exits "${signal#*:}" with_gnuplot "kill -${signal%:*} \$PPID; sleep 20; touch '$WORK/outlived'" \
            env --default-signal "$WAVEPROBE" "${words[@]}"
        nothing_is_left
    done
done
[[ ! -e outlived ]] || fail "gnuplot went on after the interrupt"
exits 0 "$WAVEPROBE" plot run -o plots
exits 0 "$WAVEPROBE" analyze run

# A command that is killed as it replaces a plot leaves both digests, and either plot is known.
exits 0 "$WAVEPROBE" plot run --probe fp64 --dark -o dark
for left in whole dark; do
    rm -r plots && cp -r $left plots
    printf 'key,value\nfp64.svg,%s\n' "$(sed -n 's/^fp64.svg,//p' {whole,dark}/.waveprobe-written | xargs)" \
        >plots/.waveprobe-written
    exits 0 "$WAVEPROBE" plot run --probe fp64 --title New -o plots
    same "$(<err)" '' "what the next command says"
done
