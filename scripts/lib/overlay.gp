# Several runs of one probe, or one chart by itself, for `waveprobe plot`. The program recasts them as
# one run, and describes the charts in charts.csv, whose rows are the lines of $charts.
here = ARG0[1:strlen(ARG0) - strlen('overlay.gp')].'../'
load here.'lib/common.gp'

# Several runs are named in the legend.
if (set_ups ne '1') { run_name = '' }

stats 'charts.csv' using (1) nooutput
array Row[STATS_records]
headline = ''; detail = ''; is_recast = 1
stats 'charts.csv' using (Row[int($0) + 1] = cell(1).' '.cell(2).': '.cell(3), \
    headline = cell(1) eq 'headline' ? cell(3) : headline, detail = cell(1) eq 'detail' ? cell(3) : detail, 1) nooutput

# Row 1 is the header, and the next two are the headline and the detail.
set print $charts
do for [i = 4:|Row|] { print Row[i] }
unset print
load here.'lib/page.gp'
