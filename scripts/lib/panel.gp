# Sets the place and the style of chart number `chart`, whatever its kind.
panel_left = columns == 2 && chart % 2 == 0 ? page_width / 2 : 0
panel_right = (is_wide(chart) || chart % 2 == 0 ? page_width : page_width / 2) - 32
panel_top = above + 22 + stretch * Top[chart]
set lmargin at screen across(panel_left + 84)
set rmargin at screen across(panel_right)
set tmargin at screen down(panel_top + 16)
set bmargin at screen down(panel_top + stretch * height_of(chart) - (Key[First[chart]] eq 'bars' ? 80 : 86))
set label 8000 clipped(Text[First[chart]], is_wide(chart) ? 130 : 66) at screen across(panel_left + 16), down(panel_top) \
    font ',14' textcolor rgb ink

set border 3 linecolor rgb faint
unset logscale
set format '%.9g'
set xtics autofreq nomirror out scale 0.6 textcolor rgb ink
set ytics autofreq nomirror out scale 0.6 textcolor rgb ink
set grid xtics noytics linetype 1 linecolor rgb grid_ink
unset key
unset ylabel

y_most = larger(setting('y_scale') eq 'as before' ? y_most : NaN, \
    setting('y_reaches') ne '' ? real(setting('y_reaches')) : NaN)

# A noisy point's interval may be huge, so it sets the range only up to a point.
reach(value, high) = known(high) ? smaller(high, 1.2 * value) : value
or_else(value, other) = known(value) ? value : other
y_title(unit) = setting('y').(unit eq '' || unit eq 'x' ? '' : ' ('.unit.')')
