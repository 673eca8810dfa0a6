#!/usr/bin/env bash
# A whole run on PoCL, and the same results again from its samples.
# shellcheck source=tests/support/cli.sh
. "$SOURCE/tests/support/cli.sh"

core=(vliw branch wavefront lds fp64)
# shellcheck disable=SC2016
label='=x, "y" `touch gotcha` $(touch gotcha) <b>&_{z} \n'
until_answered results 'fp64.fp32_rate lds.latency wavefront.size' \
    exits 0 on_pocl "$WAVEPROBE" run "${core[@]}" --quick --seed 7 --label "$label"
has err 'No GPU was found'
has out '(driver says '
is results/*/*/* wavefront.size 1
lacks out $'\033'
mv out printed
exits 0 "$WAVEPROBE" summary results
head -n -6 printed | tail -n "$(wc -l <out)" | cmp out - || fail "the run doesn't end with its summary"
run=$(echo results/*/*/*)
has "$run/run.csv" format_version,1
has "$run/run.csv" seed,7
has "$run/run.csv" "label,\"'=x"
lacks "$run/run.csv" "$BUILD"
lacks "$run/findings.csv" failed
has "$run/findings.csv" probe,finding,value,low,high,unit,status,reported,expected,note
measured "$run" fp64.fp32_rate
measured "$run" lds.latency
stands "$run" lds.banks inconclusive
stands "$run" vliw.width inconclusive
for probe in "${core[@]}"; do
    has "$run/$probe.csv" series,x,x_unit,y,y_low,y_high,y_unit,status,note
    xmllint --noout "$run/$probe.svg" || fail "$probe.svg is not well formed"
    has "$run/$probe.svg" 'Portable Computing Language'
    has "$run/$probe.svg" "${label:0:21}"
done
[[ -z $(find . -name gotcha) ]] || fail "a label was run"

export WAVEPROBE_OPENCL_LIBRARY=$WORK/none.so
mkdir again
cp "$run"/{run,samples}.csv again
exits 0 "$WAVEPROBE" analyze again
diff -r "$run" again || fail "analyze gave other results"

for probe in "${core[@]}"; do
    rm "again/$probe.svg"
    (cd again && gnuplot "$SOURCE/scripts/$probe.gp") || fail "$probe.gp doesn't work alone"
    lacks "again/$probe.svg" "$(property again tool_commit)"
    has "again/$probe.svg" 'Portable Computing Language'
done

rm again/*.svg
exits 0 env PATH="$WORK/nothing" "$WAVEPROBE" analyze again
has err 'install gnuplot'
has out 'Wavefront size'
