# A timetable of when each task ran. A series S stands for the curves S_end and S_length. Tasks that
# ran at once are in different rows.
array Start[rows]
array IsPlaced[rows]
array FreeFrom[rows]

# Each end and each length is a median by itself, so tasks that took turns can seem to overlap by
# this share of a task. host/report/chart/draw_timetable.c allows the same.
apparent_overlap = 0.3

base = 0; schedules = 0; unit = ''
set print $tasks
do for [i = First[chart]:Last[chart]] {
    if (Key[i] eq 'series' && count(Name[i].'_end')) {
        schedules = schedules + 1
        do for [r = 2:rows] {
            IsPlaced[r] = !shown(Name[i].'_end', r)
            if (!IsPlaced[r]) {
                Start[r] = larger(0, Y[r] - (sum [s = 2:rows] (X[s] == X[r] && shown(Name[i].'_length', s) ? Y[s] : 0)))
                unit = Unit[r]
            }
        }
        per = unit eq 'ns' ? 1e6 : 1.
        used = 0
        do for [turn = 1:count(Name[i].'_end')] {
            next = 0
            do for [r = 2:rows] { if (!IsPlaced[r] && (next == 0 ? 1 : Start[r] < Start[next])) { next = r } }
            row = 1
            while (row <= used ? FreeFrom[row] > Start[next] + apparent_overlap * (Y[next] - Start[next]) : 0) { row = row + 1 }
            used = larger(used, row); FreeFrom[row] = Y[next]; IsPlaced[next] = 1
            y_most = larger(y_most, Y[next] / per)
            print sprintf('%d,%.9g,%.9g,%d,%.9g', base + 1 + row, Start[next] / per, Y[next] / per, colour(style_at(i, schedules)), X[next])
        }
        set label Text[i] at graph 0, first base + 1.1 offset 0.6, 0 font ',12' textcolor rgb ink front
        base = base + 1 + used
    }
}
unset print

if (base > 0) {
    plot_left = panel_left + 30
    x_title = 'Time'.aside(unit eq 'ns' ? 'ms' : unit).'; shorter is better'
    load here.'lib/frame.gp'
    set xtics round_step(y_most, (plot_right - plot_left) / 60)
    unset ytics
    set xrange [0:1.03 * y_most]
    set yrange [base + 0.7:0.4]
    plot $tasks using 2:1:($2 + 0.002 * y_most):($3 - 0.002 * y_most):($1 - 0.42):($1 + 0.42):4 \
            with boxxyerror fillstyle solid noborder linecolor rgb variable, \
        $tasks using (($2 + $3) / 2):1:(sprintf('%g', $5)) with labels font ',11' textcolor rgb paper
}
