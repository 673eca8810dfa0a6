# A chart of curves, with its baselines and the findings that it marks.
drawn = count(series) > 0
if (drawn) {
    log_x = setting('x_scale') ne ''
    x_least = NaN; x_most = NaN; y_least = NaN; unit = ''
    do for [r = 2:rows] {
        if (shown(series, r)) {
            if (X[r] > 0 || !log_x) { x_least = smaller(x_least, X[r]); x_most = larger(x_most, X[r]) }
            y_least = smaller(y_least, Y[r])
            y_most = larger(y_most, reach(Y[r], High[r]))
            unit = Unit[r]
        }
    }
    if (!known(x_least)) { x_least = 1; x_most = 2 }

    set grid noxtics ytics linetype 1 linecolor rgb 0xe4e4e4
    set xlabel setting('x') textcolor rgb ink offset 0, 0.3
    set ylabel y_title(unit) textcolor rgb ink offset 0.8, 0
    if (log_x) {
        set xrange [x_least / 1.25:x_most * 1.25]
        set logscale x 2
        if (x_most <= 512 * x_least) { set xtics 2.0**floor(log(x_least) / log(2) - 1), 2 }
    } else {
        set xrange [x_least - 0.04 * (x_most - x_least) - 0.2:x_most + 0.04 * (x_most - x_least) + 0.2]
        if (x_most - x_least <= 16) { set xtics 1 }
    }
    if (setting('x_scale') eq 'bytes') {
        set xtics ('1 KiB' 2**10, '16 KiB' 2**14, '256 KiB' 2**18, '4 MiB' 2**22, '64 MiB' 2**26, '1 GiB' 2**30)
    }
    if (setting('y_scale') eq 'log') {
        set yrange [y_least / 1.5:y_most * 1.5 * (y_most / y_least) ** 0.15]
        set logscale y 2
    } else {
        set yrange [0:1.25 * y_most]
    }
    unset mxtics
    unset mytics

    # A mark in the same place as the one before is left out.
    before = NaN
    marks = 0
    do for [i = First[chart]:Last[chart]] {
        place = Key[i] eq 'mark' ? found(Name[i]) : NaN
        if (known(place) && place >= x_least && place <= x_most && !(place == before)) {
            set arrow i from first place, graph 0 to first place, graph 0.86 nohead dashtype 2 \
                linewidth 1.5 linecolor rgb ink back
            set label i joined(Text[i], ' ', answer(Name[i])) at first place, graph 0.04 + 0.06 * (marks % 2) \
                textcolor rgb ink front
            if (log_x ? place * place < x_least * x_most * 2 : 2 * place < x_least + x_most) {
                set label i left offset 0.6, 0
            } else {
                set label i right offset -0.6, 0
            }
            before = place
            marks = marks + 1
        }
    }

    y_of(k, r) = shown(word(series, k), r) && (X[r] > 0 || !log_x) ? Y[r] : NaN
    title_of(key, name) = count(name) && count(name) < count(series.' '.baselines) ? text_of(key, name) : ''
    curves = probe.'.csv'
    plot for [k = 1:words(baselines)] level(word(baselines, k)) with lines dashtype k + 1 \
            linecolor rgb faint title title_of('baseline', word(baselines, k)), \
        for [k = 1:words(series)] curves using (r = int($0) + 1, X[r]):(y_of(k, r)):(Low[r]):(High[r]) \
            with yerrorbars pointtype -1 linecolor rgb Colour[style(k)] notitle, \
        for [k = 1:words(series)] curves using (r = int($0) + 1, X[r]):(y_of(k, r)) with linespoints \
            linewidth 2 pointtype Marker[style(k)] pointsize 0.7 linecolor rgb Colour[style(k)] \
            title title_of('series', word(series, k)), \
        for [k = 1:words(series)] curves using (r = int($0) + 1, X[r]):(Status[r] eq 'noisy' ? y_of(k, r) : NaN) \
            with points pointtype Marker[style(k)] pointsize 0.4 linecolor rgb 'white' notitle
}
