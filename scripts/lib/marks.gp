# The upright lines at the findings that a chart of curves marks, and a band for a rough one. Their
# names stand above the chart, unless it names its levels. A mark in the place of the one before is
# left out.
array MarkPlace[entries]
array MarkText[entries]
marks = 0
do for [i = First[chart]:Last[chart]] {
    place = Key[i] eq 'mark' ? found(Name[i]) : NaN
    if (known(place) && place >= x_least && place <= x_most && !(marks ? place == MarkPlace[marks] : 0)) {
        f = row_of(Name[i])
        marks = marks + 1
        MarkPlace[marks] = place; MarkText[marks] = joined(Text[i], ' ', answer_at(f).caveats(f))
        set arrow from first place, graph 0 to first place, graph 1 nohead dashtype 2 linewidth 1.5 linecolor rgb ink back
        if (is_rough(f)) {
            set object rectangle from first larger(ValueLow[f], x_from), graph 0 to first smaller(ValueHigh[f], x_to), graph 1 \
                fillcolor rgb faint fillstyle transparent solid 0.13 noborder back
        }
    }
}

# A name makes way for the next one, and goes up a row where that is not enough.
mark_width(m) = 0.93 * width_of(MarkText[m], 12)
free_from = panel_left
do for [m = 1:(Marks[chart] ? marks : 0)] {
    place = x_pixel(MarkPlace[m])
    is_crowded = m < marks ? abs(x_pixel(MarkPlace[m + 1]) - place) < (mark_width(m) + mark_width(m + 1)) / 2 + 12 : 0
    left = within(place - (is_crowded ? mark_width(m) - 4 : mark_width(m) / 2), panel_left + 16, panel_right - 8 - mark_width(m))
    is_raised = left < free_from && (free_from > place + 8 || free_from + mark_width(m) > panel_right - 8)
    if (!is_raised) { left = larger(left, free_from); free_from = left + mark_width(m) + 12 }
    set label MarkText[m] at screen across(left + mark_width(m) / 2), down(plot_top - 10 - 16 * is_raised) center \
        font ',12' textcolor rgb ink front
}
