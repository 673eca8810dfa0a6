# The legend of a chart of curves. gnuplot's own would choose its columns by itself, and overrun them.
do for [n = 1:(legend_entries(chart) ? curves + baselines + models : 0)] {
    left = panel_left + 18 + legend_width(chart) * ((n - 1) % legend_columns(chart))
    level_y = down(legend_top + (small + 6) * ((n - 1) / legend_columns(chart) + 0.5))
    if (n <= curves) {
        entry = Curve[n]
        set arrow from screen across(left), level_y to screen across(left + 34), level_y nohead \
            linewidth 2 dashtype dashes(Style[n]) linecolor rgb colour(Style[n])
        set label '' at screen across(left + 17), level_y point pointtype marker(Style[n]) pointsize 0.7 \
            linecolor rgb colour(Style[n])
    } else {
        k = n - curves > baselines ? n - curves - baselines : n - curves
        entry = n - curves > baselines ? Model[k] : Baseline[k]
        # In SVG, gnuplot 5.4 keeps the dashes of the line before unless something else changes too.
        set arrow from screen across(left), level_y to screen across(left + 34), level_y nohead \
            linewidth 1.3 + k / 50. dashtype k + 1 linecolor rgb faint
    }
    set label clipped(Text[entry], name_letters('lines')) at screen across(left + 40), level_y font sized(small) textcolor rgb ink
}
