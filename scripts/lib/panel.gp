# Sets the place, the title and the style of chart number `chart`, whatever its kind. The chart's own
# script sets `plot_left` and `x_title`, and loads frame.gp.
panel_left = page_width * (slot(chart) % columns) / real(columns)
panel_right = panel_left + panel_width(chart)
panel_top = charts_top + rows_height(slot(chart) / columns, ease)
plot_right = panel_right - 32
plot_top = panel_top + head_height(chart)
small = name_size(chart)

# Curves beside a long chart of bars grow with it, as far as their width allows.
own_height = larger(chart_height(chart, ease), kind(chart) eq 'lines' ? 1.5 * panel_width(chart) : 0)
plot_bottom = panel_top + smaller(own_height, row_height(slot(chart) / columns, ease)) - axis_height

do for [n = 1:line_count(Text[First[chart]], title_letters(chart))] {
    set label line_at(Text[First[chart]], title_letters(chart), n) at screen across(panel_left + 16), down(panel_top + 20 * n - 4) \
        font ',14' textcolor rgb ink
}
legend_top = panel_top + title_height(chart)
do for [n = 1:line_count(Missing[chart], missing_letters(chart))] {
    set label line_at(Missing[chart], missing_letters(chart), n) \
        at screen across(panel_left + 16), down(legend_top + legend_height(chart) + (n - 0.5) * (small + 6)) \
        font sized(small) textcolor rgb faint
}

set border 3 linecolor rgb faint
unset logscale
set format '%.9g'
set xtics autofreq nomirror out scale 0.6 offset 0, 0.25 textcolor rgb ink
set ytics autofreq nomirror out scale 0.6 offset 0.4, 0 textcolor rgb ink
set grid xtics noytics linetype 1 linecolor rgb grid_ink
unset key

y_most = larger(setting('y_scale') eq 'as before' ? y_most : NaN, \
    setting('y_reaches') ne '' ? real(setting('y_reaches')) : NaN)

# A noisy point's interval may be huge, so it sets the range only up to a point.
reach(value, high) = known(high) ? smaller(high, 1.2 * value) : value
y_title(unit) = setting('y').aside(unit eq 'x' ? '' : unit)

# The least of 1, 2 and 5 times a power of ten that divides a length into at most that many steps.
rounded_up(step, decade) = decade * (step <= decade ? 1 : step <= 2 * decade ? 2 : step <= 5 * decade ? 5 : 10)
round_step(length, steps) = rounded_up(length / real(steps), 10. ** floor(log10(length / real(steps))))
digits(value) = strlen(sprintf('%.9g', value))
