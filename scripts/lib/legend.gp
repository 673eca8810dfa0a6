# The legend of a chart of curves. gnuplot's own would choose its columns by itself, and overrun them.
named = curves + levels + models > 1 || run_name eq '' ? curves : 0
column_width = 6.6 * (Longest[chart] + 9)
do for [n = 1:named + levels + models] {
    left = panel_left + 20 + column_width * ((n - 1) % legend_columns(chart))
    level_y = down(panel_top + 22 + 18 * ((n - 1) / legend_columns(chart)))
    set arrow 7000 + n from screen across(left), level_y to screen across(left + 34), level_y nohead
    if (n <= named) {
        entry = Curve[n]
        set arrow 7000 + n linewidth 2 dashtype dashes(Style[n]) linecolor rgb colour(Style[n])
        set label 6000 + n '' at screen across(left + 17), level_y point pointtype marker(Style[n]) pointsize 0.7 \
            linecolor rgb colour(Style[n])
    } else {
        k = n - named > levels ? n - named - levels : n - named
        entry = n - named > levels ? Model[k] : Level[k]
        set arrow 7000 + n linewidth 1.3 dashtype k + 1 linecolor rgb faint
    }
    set label 7000 + n clipped(Text[entry], 90) at screen across(left + 40), level_y font ',11' textcolor rgb ink
}
