#!/usr/bin/env bash
# A run that was busy or interrupted gives no wrong answer, and is neither a regression nor a pass.
# shellcheck source=tests/support/cli.sh
. "$SOURCE/tests/support/cli.sh"

reason() {
    same "$(awk -F, -v name="$2" '$1 "." $2 == name { print $(NF - 1) }' "$1/findings.csv")" "$3" "the reason for $2"
}

cp -r "$SOURCE"/tests/data/disturbed/* .
exits 0 "$WAVEPROBE" analyze .
[[ $(grep ^wavefront,size busy-wave/findings.csv | cut -d, -f3 | tr -d '4\n') == '' ]] || fail "a wave size is wrong"
stands busy-wave wavefront.size inconclusive
reason busy-wave wavefront.size noise
stands interrupted wavefront.size inconclusive
reason interrupted wavefront.size 'not run'

typed whole '' wavefront,size,8,ok,
sed 's/^outcome,.*/outcome,finished/' interrupted/run.csv >whole/run.csv
exits 2 "$WAVEPROBE" compare whole interrupted --csv --fail-on-regression
verdict wavefront.size unclear

# The first release stored such a finding as unsupported.
typed stored '' wavefront,size,,unsupported,
cp interrupted/run.csv stored
exits 2 "$WAVEPROBE" compare whole stored --csv --fail-on-regression
verdict wavefront.size unclear

# A clean curve with no conflicts in it is an answer.
mkdir flat
printf '%s\n' series,x,y stride,{1,2,3,4,8,16,32,33,64,128},1 >flat/lds.csv
exits 0 "$WAVEPROBE" analyze flat
reason flat lds.banks absent
has out 'anks: none'
has flat/lds.svg 'Banks: none'
(cd "$RELEASED/pocl-versions/3.1/1" && cp {run,findings,fp64}.csv "$WORK")
gnuplot "$SOURCE/scripts/fp64.gp" || fail "the plot script needs the column of reasons"
has fp64.svg 'Close to 1:2'

# A stand-in for the system's figures, by which no processor is ever idle. The benchmark uses real load.
(($(nproc) > 1)) || skip "one processor leaves no room for other work"
sed -n 's/^\(cpu[0-9]*\) .*/\1 100 0 100 100 0/p' /proc/stat >never_idle
export WAVEPROBE_PROC_STAT=$WORK/never_idle
until_answered busy fp64.fp32_rate exits 0 on_pocl "$WAVEPROBE" run fp64 --quick -o busy
stands busy fp64.fp32_rate noisy
same "$(finding busy fp64.fp32_rate 5)" '' "the upper end of a busy rate's interval"
same "$(cat out err | grep -c 'The machine was busy')" 1 "the count of remarks on the load"
has out 'Close other programs'
has busy/report.html 'The machine was busy'

mkdir quiet
cp busy/run.csv quiet
printf '%s\n' probe,finding,value,low,high,unit,status fp64,fp32_rate,99000,99000,99000,GFLOP/s,ok >quiet/findings.csv
exits 2 "$WAVEPROBE" compare quiet busy --csv --fail-on-regression
verdict fp64.fp32_rate unclear
has out 'the machine was busy during the new run'
