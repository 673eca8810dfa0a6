#!/usr/bin/env bash
# compare --markdown, as it would be pasted into a merge request.
# shellcheck source=tests/support/cli.sh
. "$SOURCE/tests/support/cli.sh"
export WAVEPROBE_OPENCL_LIBRARY=$WORK/none.so

pocl=$RELEASED/pocl-versions
exits 1 "$WAVEPROBE" compare "$pocl"/{3.1,5.0} --points --markdown --bisect
grep -q '^\*\*waveprobe: regression\*\*, since peak.cos:1 and' <(head -1 out) || fail "the outcome is not first"
lacks out 'For bisecting'
sed '/<details>/,/<\/details>/d' out >unfolded
has unfolded '| worse | peak.cos at 1 lane (4 x float) | 0.3 GOP/s | 0.0953 GOP/s | -68.2% ('
same "$(grep '^| ' unfolded | cut -d' ' -f2 | uniq | xargs)" 'Verdict worse' "the verdicts that show"
has unfolded 'Of the points: '
has out '| unclear | '
has out '| driver\_version | 3.1+debian | 5.0 |'
exits 0 "$WAVEPROBE" compare "$pocl"/{3.1,5.0} --markdown
has out '<summary>Curve points that moved, but do not count ('

# Outside text stays text.
# shellcheck disable=SC2016 # it must stay text
odd='<img src=x> [a](b) @all `c` **d**'
typed old "device_name,$odd" fp64,fp32_rate,100
typed new "device_name,$odd|label,</details>" "fp64,fp32_rate,,failed,$odd | e"
exits 1 "$WAVEPROBE" compare old new --markdown --fail-on-regression
# shellcheck disable=SC2016 # it must stay text
has out '| \<img src=x\> \[a\](b) \@all \`c\` \*\*d\*\* \| e |'
! grep -E '(^|[^\\])(<img|@all)' out || fail "outside text is markup"
same "$(grep -c '</details>' out)" 1 "the count of folds"

# A long table is cut short, and gains don't push a loss out of it.
mkdir before after
{ echo series,x,y,y_unit && seq -f 'fp32,%.0f,100,GFLOP/s' 80; } >before/fp64.csv
{ echo series,x,y,y_unit && seq -f 'fp32,%.0f,900,GFLOP/s' 79 && echo fp32,80,50,GFLOP/s; } >after/fp64.csv
exits 0 "$WAVEPROBE" compare before after --only 'fp64.fp32:*' --markdown
same "$(grep -c '^| worse' out) $(grep -c '^| better' out)" '1 49' "the counts of rows"
has out 'leaves out 30 more'

for form in --csv --json; do
    refuses 2 "$form and --markdown exclude each other" "$WAVEPROBE" compare old new --markdown $form
done
