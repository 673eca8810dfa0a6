# A panel with one bar for each point. Reads side, panel_title, series, y_title, name_room (a share
# of the page) and the functions bar_name(row) and bar_remark(row); and optionally top, and
# best_only for just the highest point of each series.
load here.'panel.gp'
if (count(series)) {
    array Bar[count(series)]
    array BarColour[count(series)]
    bars = 0
    do for [k = 1:words(series)] {
        best = 0
        do for [r = 2:rows] { if (shown(word(series, k), r)) { best = larger(best, Y[r]) } }
        do for [r = 2:rows] {
            if (shown(word(series, k), r) && (!best_only || Y[r] == best)) {
                bars = bars + 1
                Bar[bars] = r
                BarColour[bars] = Colour[(k - 1) % 6 + 1] + (Status[r] eq 'noisy' ? 0x70000000 : 0)
            }
        }
    }
    set style textbox opaque noborder margins 0.3, 0.3
    size = bars > 16 ? ',9' : ',11'
    set lmargin at screen panel_left + name_room
    set grid xtics noytics linetype 1 linecolor rgb 0xe4e4e4
    set xlabel y_title.(unit eq '' || unit eq 'x' ? '' : ' ('.unit.')') textcolor rgb ink offset 0, 0.3
    unset ylabel
    unset key
    unset logscale
    y_most = larger(top, y_most)
    set xrange [0:1.4 * y_most]
    set xtics 10 ** floor(log10(y_most)) * (y_most / 10 ** floor(log10(y_most)) > 3.5 ? 2 : \
        y_most / 10 ** floor(log10(y_most)) > 1.6 ? 1 : 0.5)
    set yrange [larger(bars, 5) + 0.6:0.4]
    unset ytics
    do for [b = 1:bars] {
        r = Bar[b]
        set label 200 + b clipped(bar_name(r), int(name_room * 170)) at graph 0, first b right \
            offset -0.6, 0 font size textcolor rgb ink
        set label 400 + b joined(figure(Y[r]), ' ', bar_remark(r)) \
            at first smaller(larger(High[r], Y[r]), 1.2 * Y[r]), b offset 0.6, 0 font size \
            textcolor rgb ink front boxed
    }
    plot sample [t = 1:bars:1] '+' using (0):1:(0):(Y[Bar[$1]]):($1 - 0.33):($1 + 0.33):(BarColour[$1]) \
            with boxxyerror fillstyle solid noborder linecolor rgb variable, \
        [t = 1:bars:1] '+' using (r = Bar[$1], Y[r]):1:(known(Low[r]) ? Low[r] : Y[r]): \
            (known(High[r]) ? High[r] : Y[r]) with xerrorbars pointtype -1 linecolor rgb ink
    set ytics nomirror out scale 0.6 textcolor rgb ink
}
unset label
top = NaN; best_only = 0
