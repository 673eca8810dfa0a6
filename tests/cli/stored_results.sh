#!/usr/bin/env bash
# The runs of earlier releases still give their findings, name no one, and survive a trip through a spreadsheet.
# shellcheck source=tests/support/cli.sh
. "$SOURCE/tests/support/cli.sh"
export WAVEPROBE_OPENCL_LIBRARY=$WORK/none.so

# In results/, only what is committed counts, since a user's own runs go there too.
HOME_FOLDER='/(home|root|Users)/|[A-Z]:\\Users'
! grep -rIlE "$HOME_FOLDER" "$RELEASED" "$SOURCE/docs/examples" || fail "a result holds a path"
! git -C "$SOURCE" grep -IlE "$HOME_FOLDER" -- results 2>/dev/null || fail "a committed result holds a path"

# The value, interval, unit and status of each stored finding, or those of its listed correction.
right_findings() {
    {
        awk -F, -v run="${1#"$RELEASED/"}" '$1 == run' "$SOURCE/tests/data/corrected_findings.csv" | cut -d, -f2-
        cut -d, -f1-7 "$1/findings.csv"
    } | awk -F, '!seen[$1, $2]++'
}

count=0
while read -r samples; do
    run=$(dirname "$samples")
    rm -rf again && mkdir again && cp "$run"/{run,samples}.csv again
    PATH=$WORK/nothing "$WAVEPROBE" analyze again >out 2>err || (($? == 1)) || fail "$run doesn't open"
    same "$(right_findings "$run" | grep -vxFf <(cut -d, -f1-7 again/findings.csv))" '' "what $run no longer gives"
    count=$((count + 1))
done < <(find "$RELEASED" -name samples.csv)
((count >= 3)) || fail "there are too few released runs"

# A byte order mark, a title, capitals, semicolons, decimal commas, an empty row and CRLF.
mkdir saved
for file in again/*.csv; do
    awk 'BEGIN { FS = OFS = "\""; ORS = "\r\n"; print "\357\273\277My card"; print ";;" }
        NR == 1 { $0 = toupper($0) }
        {
            for (i = 1; i <= NF; i += 2) gsub(",", ";", $i)
            while (FILENAME !~ /run.csv/ && match($0, /;[0-9]+\.[0-9]+(;|$)/)) {
                point = RSTART + index(substr($0, RSTART), ".") - 1
                $0 = substr($0, 1, point - 1) "," substr($0, point + 1)
            }
            print
        }' "$file" >"saved/${file#*/}"
done
grep -q ';0,[0-9]' saved/branch.csv || fail "the test made no decimal commas"
exits 0 "$WAVEPROBE" report again -o clean.html
exits 0 "$WAVEPROBE" report saved -o saved.html
cmp clean.html saved.html || fail "the saved files give another report"
PATH=$WORK/nothing "$WAVEPROBE" analyze saved >out 2>err || (($? == 1)) || fail "the saved run doesn't open"
has saved/findings.csv.bak 'My card'
cmp again/findings.csv saved/findings.csv || fail "the saved samples give other findings"
