#!/usr/bin/env bash
# A report alone stands in for its run's folder, and a damaged or foreign one is refused.
# shellcheck source=tests/support/cli.sh
. "$SOURCE/tests/support/cli.sh"
export WAVEPROBE_OPENCL_LIBRARY=$WORK/none.so

# shellcheck disable=SC2016
label='</template><script>alert(1)</script> `touch gotcha` \u003c &amp; "é"'
mkdir run elsewhere
cp "$RELEASED"/amd-epyc/*/20261229T140210Z/samples.csv run
{
    grep -v ^label, "$RELEASED"/amd-epyc/*/20261229T140210Z/run.csv
    echo "label,\"${label//\"/\"\"}\""
} >run/run.csv
exits 0 "$WAVEPROBE" analyze run
sent='elsewhere/from a friend (2).HTM'
cp run/report.html "$sent"
lacks "$sent" '<script'
same "$(grep -o '</template>' "$sent" | wc -l)" 1 "the count of ends of the data"

# alike COMMAND...: gives the same for the report as for the folder, which the word RUN stands for.
alike() {
    exits 0 "$WAVEPROBE" "${@/#RUN/run}"
    mv out from_folder
    exits 0 "$WAVEPROBE" "${@/#RUN/$sent}"
    cmp out from_folder || fail "$* differs for the report"
    [[ -s out && ! -s err ]] || fail "$* said nothing, or complained"
}
alike summary RUN
alike summary RUN --json
same "$(jq -r '.runs[0].properties.label' out)" "$label"
alike report RUN -o -
alike articles RUN --csv
alike compare RUN run
has out 'The set-up is the same'
has out "In all: $(($(wc -l <run/findings.csv) - 1)) same."
alike compare run RUN --csv --fail-on-regression
same "$(awk -F, 'NR > 1 && ($3 != $4 || $6 != "same")' out)" '' "what differs between the folder and its report"
exits 0 "$WAVEPROBE" plot "$sent" -o plots
exits 0 "$WAVEPROBE" plot "$sent" --dark -o dark
mv dark/chip.svg plots # a run's own picture is dark
for picture in plots/*.svg; do
    cmp "$picture" "run/${picture#*/}" || fail "the report gives another $picture"
done
has plots/wavefront.svg 'Wavefront size 8'
[[ -z $(find . -name gotcha) ]] || fail "a label was run"

# Windows line ends do no harm, and nor does a person's text around the data.
sed 's/$/\r/; s/<body>/<body>My review/' run/report.html >"$sent"
alike summary RUN --json

# A folder of reports is read, and a run that is there twice counts once.
exits 0 "$WAVEPROBE" report "$SOURCE"/tests/data/simulated/{gt200,qv100} -o elsewhere/two.html
echo '<html>My notes</html>' >elsewhere/notes.html
mkdir tree && cp -r run elsewhere tree
for folder in elsewhere tree; do
    exits 0 "$WAVEPROBE" summary $folder --json
    same "$(jq -c '[.runs[].repeats]' out)" '[1,1,1]'
done
cp elsewhere/two.html tree/run
exits 0 "$WAVEPROBE" summary tree/run --json
has err 'two.html is left out'
same "$(jq '.runs | length' out)" 1

# A report that is the only copy of its runs is not lost to the next one.
cp elsewhere/two.html report.html
exits 0 "$WAVEPROBE" report "$sent"
has err 'is kept as report.html.bak'
cmp report.html.bak elsewhere/two.html || fail "the earlier report was lost"
refuses 2 "needs a run's folder" "$WAVEPROBE" analyze report.html
refuses 2 'is a report' "$WAVEPROBE" report "$sent" --png

# damaged CAUSE: every command refuses bad.html.
damaged() {
    refuses 2 "$1" "$WAVEPROBE" summary bad.html
    refuses 2 "$1" "$WAVEPROBE" compare run bad.html
    refuses 2 "$1" "$WAVEPROBE" report bad.html -o never.html
    refuses 2 "$1" "$WAVEPROBE" plot bad.html -o never
    refuses 2 "$1" "$WAVEPROBE" articles bad.html
    [[ -z $(find . -name 'never*') ]] || fail "a damaged report gave a file"
}
for size in 5000 -5000; do
    head -c $size run/report.html >bad.html
    damaged 'it is cut short'
done
sed 's/wavefront,size,8/wavefront,size,4/' run/report.html >bad.html
damaged 'its data has changed'
cp "$RELEASED"/amd-epyc/*/20261226T072912Z/report.html bad.html
damaged 'carries no data'
for foreign in elsewhere/notes.html run/chip.svg /dev/null; do
    cp $foreign bad.html
    damaged 'is neither a waveprobe report'
done

# forged JSON: a page whose digest, which is 64-bit FNV-1a, is right for that data.
forged() {
    local digest=$((0xcbf29ce484222325)) byte
    for byte in $(printf %s "$1" | od -An -v -tu1); do
        digest=$(((digest ^ byte) * 0x100000001b3))
    done
    printf '<template id="waveprobe-runs" data-digest="%016x">%s</template>\n' $digest "$1" >bad.html
}
findings='"findings.csv":"probe,finding,value\nlds,banks,32\n"'
forged "{\"runs\":[{$findings}]}"
exits 0 "$WAVEPROBE" summary bad.html
forged "{\"format_version\":2,\"runs\":[{$findings}]}"
damaged 'a newer format'
forged "{\"runs\":[{$findings,\"../x.csv\":\"\"}]}"
damaged 'an unknown probe'
forged "{\"runs\":[{$findings,\"lds.csv\":\"series,x,y\\nstride,1,slow\\n\"}]}"
damaged 'lds.csv in bad.html, line 2'
forged "{\"runs\":[{\"findings.csv\":\"probe,finding,value$(printf '\\na%.0s' {0..5000})\"}]}"
damaged 'findings.csv in bad.html has more than the limit of 5000 rows'
for data in '{"runs":' '{"runs":[]}' '{"runs":[[1]]}' "{\"runs\":[{$findings,\"run.csv\":1}]}"; do
    forged "$data"
    damaged 'is a damaged report'
done
