# For a probe with no script of its own: its curves, or a bar for each series of one point.
# Name the probe first: gnuplot -e "probe='mine'" /path/to/generic.gp
here = ARG0[1:strlen(ARG0) - strlen('generic.gp')]
load here.'common.gp'

headline = ''
do for [f = 2:findings] {
    if (Finding[f] ne '') { headline = joined(headline, ', ', Finding[f].' '.answer(Finding[f])) }
}
detail = ''
load here.'heading.gp'

side = 'whole'
panel_title = ''
series = ''
do for [r = 2:rows] { if (!listed(series, Series[r])) { series = joined(series, ' ', Series[r]) } }
titles = series
x_title = ''
y_title = probe
name_room = 0.15
bar_name(r) = Series[r]
bar_remark(r) = ''
load here.(count(series) > words(series) ? 'lines.gp' : 'bars.gp')
unset multiplot
