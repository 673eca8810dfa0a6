# A chart of when each task ran. A series S stands for the curves S_end and S_length.
ends = ''
do for [k = 1:words(series)] { ends = joined(ends, ' ', word(series, k).'_end') }
drawn = count(ends) > 0
if (drawn) {
    tasks = 1
    do for [r = 2:rows] {
        if (shown(ends, r)) { tasks = larger(tasks, X[r]); y_most = larger(y_most, Y[r]); unit = Unit[r] }
    }
    length_of(k, r) = sum [s = 2:rows] (shown(word(series, k).'_length', s) && X[s] == X[r] ? Y[s] : 0)
    thickness = 0.8 / words(series)
    set grid xtics noytics linetype 1 linecolor rgb 0xe4e4e4
    set xlabel 'Time'.(unit eq '' ? '' : ' ('.unit.')') textcolor rgb ink offset 0, 0.3
    set ylabel 'Task' textcolor rgb ink offset 0.8, 0
    if (tasks <= 20) { set ytics 1, 1, tasks }
    set xrange [0:1.05 * y_most]
    set yrange [tasks + 0.7:-0.8]
    plot for [k = 1:words(series)] probe.'.csv' using (r = int($0) + 1, 0):(shown(word(ends, k), r) ? X[r] : NaN): \
        (Y[r] - length_of(k, r)):(Y[r]):(X[r] - 0.4 + thickness * (k - 1)):(X[r] - 0.4 + thickness * k) \
        with boxxyerror fillstyle solid noborder linecolor rgb Colour[style(k)] title text_of('series', word(series, k))
}
