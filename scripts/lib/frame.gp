# Fixes the edges of a chart, and writes the title of its x axis, which shrinks where it is long.
set lmargin at screen across(plot_left)
set rmargin at screen across(plot_right)
set tmargin at screen down(plot_top)
set bmargin at screen down(plot_bottom)
size = within((panel_width(chart) - 24) / (0.9 * width_of(x_title.' ', 1)), 11, 13)
set label x_title at screen across(smaller((plot_left + plot_right) / 2, panel_right - 12 - 0.45 * width_of(x_title, size))), \
    down(plot_bottom + 42) center font sized(size) textcolor rgb ink
