# What both kinds of panel share: the place, and the range of the values in `series`.
panel_left = side eq 'right' ? 0.5 : 0.0
panel_right = side eq 'left' ? 0.5 : 1.0
set rmargin at screen panel_right - 0.025
set tmargin at screen 0.765
set bmargin at screen 0.155
set label 100 panel_title at screen panel_left + 0.015, 0.8 font ',14' textcolor rgb ink

# A noisy point's interval may be huge, so it sets the range only up to a point.
x_least = NaN; x_most = NaN; y_least = NaN; y_most = NaN; unit = ''
do for [r = 2:rows] {
    if (shown(series, r)) {
        if (X[r] > 0 || !log_x) { x_least = smaller(x_least, X[r]); x_most = larger(x_most, X[r]) }
        y_least = smaller(y_least, Y[r])
        y_most = larger(y_most, known(High[r]) ? smaller(High[r], 1.2 * Y[r]) : Y[r])
        unit = Unit[r]
    }
}
if (!count(series)) {
    why = 'not measured'
    do for [r = 2:rows] { if (listed(series, Series[r])) { why = joined(Status[r], ': ', Note[r]) } }
    set label 99 clipped(why, 66) at screen panel_left + 0.015, 0.72 textcolor rgb faint
    unset border; unset tics; unset grid; unset xlabel; unset ylabel; unset key; unset logscale
    plot [0:1][0:1] -1
    set border 3 linecolor rgb faint
    set tics nomirror out scale 0.6 textcolor rgb ink
}
