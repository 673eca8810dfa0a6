# A panel of curves. Reads side, panel_title, series, titles, x_title and y_title; and optionally
# log_x, log_y, x_tics or x_in_bytes, top, mark with mark_text, `marks` (the names of findings to
# mark), and baselines with baseline_titles.
load here.'panel.gp'
if (count(series)) {
    set lmargin at screen panel_left + 0.075
    set grid noxtics ytics linetype 1 linecolor rgb 0xe4e4e4
    set xlabel x_title textcolor rgb ink offset 0, 0.3
    set ylabel y_title.(unit eq '' || unit eq 'x' ? '' : ' ('.unit.')') textcolor rgb ink offset 0.8, 0
    set key at graph 0.5, 1 center top horizontal maxcols 3 reverse Left samplen 1.5 font ',11'
    unset logscale
    set xtics autofreq
    set ytics autofreq
    if (!known(x_least)) { x_least = 1; x_most = 2 }
    if (log_x) {
        set logscale x 2
        set xrange [x_least / 1.25:x_most * 1.25]
    } else {
        set xrange [x_least - 0.04 * (x_most - x_least) - 0.2:x_most + 0.04 * (x_most - x_least) + 0.2]
    }
    if (x_tics ne '') { eval 'set xtics ('.x_tics.')' }
    if (x_in_bytes) {
        set xtics ('1 KiB' 2**10, '16 KiB' 2**14, '256 KiB' 2**18, '4 MiB' 2**22, '64 MiB' 2**26, '1 GiB' 2**30)
    }
    y_most = larger(top, y_most)
    if (log_y) {
        set logscale y log_y
        set yrange [y_least / 1.5:y_most * 1.5 * (y_most / y_least) ** 0.15]
    } else {
        set yrange [0:1.25 * y_most]
    }
    unset mxtics
    unset mytics
    if (known(mark) && mark >= x_least && mark <= x_most) {
        on_right = log_x ? mark * mark < x_least * x_most * 2 : 2 * mark < x_least + x_most
        set arrow 1 from first mark, graph 0 to first mark, graph 0.86 nohead dashtype 2 \
            linewidth 1.5 linecolor rgb ink back
        set label 1 mark_text at first mark, graph 0.04 textcolor rgb ink front
        if (on_right) { set label 1 left offset 0.6, 0 } else { set label 1 right offset -0.6, 0 }
    }
    do for [m = 1:words(marks)] {
        place = found(word(marks, m))
        if (known(place) && place >= x_least && place <= x_most) {
            set arrow 1 + m from first place, graph 0 to first place, graph 0.8 nohead dashtype 2 \
                linewidth 1.5 linecolor rgb ink back
            set label 1 + m answer(word(marks, m)) at first place, graph 0.84 center textcolor rgb ink front
        }
    }
    y_of(k, r) = shown(word(series, k), r) && (X[r] > 0 || !log_x) ? Y[r] : NaN
    curves = probe.'.csv'
    style(k) = (k - 1) % 6 + 1
    plot for [k = 1:words(baselines)] level(word(baselines, k)) with lines dashtype k + 1 \
            linecolor rgb faint title count(word(baselines, k)) ? word(baseline_titles, k) : '', \
        for [k = 1:words(series)] curves using (r = int($0) + 1, X[r]):(y_of(k, r)):(Low[r]):(High[r]) \
            with yerrorbars pointtype -1 linecolor rgb Colour[style(k)] notitle, \
        for [k = 1:words(series)] curves using (r = int($0) + 1, X[r]):(y_of(k, r)) with linespoints \
            linewidth 2 pointtype Shape[style(k)] pointsize 0.7 linecolor rgb Colour[style(k)] \
            title count(word(series, k)) ? word(titles, k) : '', \
        for [k = 1:words(series)] curves using (r = int($0) + 1, X[r]):(Status[r] eq 'noisy' ? y_of(k, r) : NaN) \
            with points pointtype Shape[style(k)] pointsize 0.4 linecolor rgb 'white' notitle
}
unset label
unset arrow
mark = NaN; baselines = ''; log_x = 0; log_y = 0; x_tics = ''; top = NaN
marks = ''; x_in_bytes = 0
