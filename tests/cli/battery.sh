#!/usr/bin/env bash
# A run records that the machine was on its battery, and every command that shows the run says so.
# shellcheck source=tests/support/cli.sh
. "$SOURCE/tests/support/cli.sh"

export WAVEPROBE_SYSFS=$WORK/sys
battery=sys/class/power_supply/BAT0
mkdir -p $battery
echo Battery >$battery/type
echo Discharging >$battery/status
exits 0 on_pocl "$WAVEPROBE" run --quick --point fp64.fp32:5 -o measured
same "$(property measured power_source)" battery "the power source"
has measured/report.html 'was on its battery'

typed runs/battery 'device_name,Card|power_source,battery' fp64,fp32_rate,50
typed runs/mains 'device_name,Card|power_source,mains' fp64,fp32_rate,100
typed runs/unknown 'device_name,Card' fp64,fp32_rate,100
for form in '' --markdown --bbcode --json; do
    exits 0 "$WAVEPROBE" summary runs/battery $form
    has out 'was on its battery'
    exits 0 "$WAVEPROBE" summary runs/mains $form
    lacks out battery
done
exits 0 "$WAVEPROBE" report runs/battery --markdown
has out 'on battery'

# Such a run is no repeat of the others, and no step in their history.
exits 0 "$WAVEPROBE" summary runs --json
same "$(jq -c '[.runs[].repeats]' out)" '[1,2]' "the repeats"
exits 0 "$WAVEPROBE" history runs --json
same "$(jq -c '[.histories[].driver]' out)" '["","on battery"]' "the histories"

exits 125 "$WAVEPROBE" compare runs/mains runs/battery --bisect
has out 'on its battery for 0 of 1 old runs and 1 of 1 new runs'
has out 'power_source: mains -> battery'
for form in --csv --json; do
    exits 0 "$WAVEPROBE" compare runs/battery runs/unknown $form
    has err 'on its battery for 1 of 1 old runs and 0 of 1 new runs'
done
for pair in unknown:mains battery:battery; do
    exits 0 "$WAVEPROBE" compare "runs/${pair%:*}" "runs/${pair#*:}"
    has out 'The set-up is the same'
    lacks out 'its battery'
done
