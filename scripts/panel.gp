# Sets the place and the style of chart number `chart`, whatever its kind.
panel_left = chart % 2 ? 0.0 : 0.5
panel_top = 112 + row_height * ((chart - 1) / 2)
set lmargin at screen panel_left + 0.075
set rmargin at screen (chart % 2 && chart < charts ? 0.475 : 0.975)
set tmargin at screen down(panel_top + 20)
set bmargin at screen down(panel_top + 361)
set label 100 Text[First[chart]] at screen panel_left + 0.015, down(panel_top) font ',14' textcolor rgb ink

set border 3 linecolor rgb faint
unset logscale
set xtics autofreq nomirror out scale 0.6 textcolor rgb ink
set ytics autofreq nomirror out scale 0.6 textcolor rgb ink
set key at graph 0.5, 1 center top horizontal maxcols 3 reverse Left samplen 1.5 font ',11'
unset ylabel

series = ''
baselines = ''
do for [i = First[chart]:Last[chart]] {
    if (Key[i] eq 'series') { series = joined(series, ' ', Name[i]) }
    if (Key[i] eq 'baseline') { baselines = joined(baselines, ' ', Name[i]) }
}
y_most = larger(setting('y_scale') eq 'as before' ? y_most : NaN, \
    setting('y_reaches') ne '' ? real(setting('y_reaches')) : NaN)

# A noisy point's interval may be huge, so it sets the range only up to a point.
reach(value, high) = known(high) ? smaller(high, 1.2 * value) : value
y_title(unit) = setting('y').(unit eq '' || unit eq 'x' ? '' : ' ('.unit.')')
