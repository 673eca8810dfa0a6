# A chart with a bar for each of its findings, and for each point of its series.
room = Items[chart]
array BarName[room]
array BarText[room]
array BarValue[room]
array BarLow[room]
array BarHigh[room]
array BarColour[room]
array BarStatus[room]

bars = 0; unit = ''
do for [i = First[chart]:Last[chart]] {
    if (Key[i] eq 'heading') {
        bars = bars + 1
        BarName[bars] = Text[i]; BarText[bars] = ''; BarStatus[bars] = 'heading'; BarColour[bars] = ink
        BarValue[bars] = NaN; BarLow[bars] = NaN; BarHigh[bars] = NaN
    }
    if (Key[i] eq 'finding' && row_of(Name[i])) {
        f = row_of(Name[i])
        bars = bars + 1
        BarName[bars] = Text[i]; BarText[bars] = answer(Name[i]); BarStatus[bars] = Verdict[f]
        BarValue[bars] = Value[f]; BarLow[bars] = ValueLow[f]; BarHigh[bars] = ValueHigh[f]
        BarColour[bars] = colour(style_at(i, 1))
        if (known(Value[f])) { unit = ValueUnit[f] }
    }
    if (Key[i] eq 'series') {
        do for [r = 2:rows] {
            if (shown(Name[i], r)) {
                bars = bars + 1
                BarName[bars] = bar_name(i, r); BarStatus[bars] = Status[r]; BarColour[bars] = colour(1)
                BarValue[bars] = Y[r]; BarLow[bars] = Low[r]; BarHigh[bars] = High[r]
                unit = Unit[r]
            }
        }
    }
}
do for [b = 1:bars] {
    if (known(BarValue[b])) {
        y_most = larger(y_most, reach(BarValue[b], BarHigh[b]))
        BarText[b] = figure(BarValue[b]).(BarStatus[b] eq 'noisy' ? ' (noisy)' : '')
    }
}

# As the table in host/results/units.c has it.
better = listed('ns ms cycles', unit) ? '; shorter is better' : strstrt(unit, '/s') || unit eq '%' ? '; longer is better' : ''
set lmargin at screen across(panel_left + 40 + 6.6 * Longest[chart])
unset xlabel
set label 8001 y_title(unit).better at screen across(panel_right), down(panel_top + stretch * height_of(chart) - 36) \
    right textcolor rgb ink
y_most = y_most > 0 ? y_most : 1
decade = 10. ** floor(log10(y_most))
set xrange [0:(is_wide(chart) ? 1.2 : 1.45) * y_most]
set xtics 0, decade * (y_most > 7 * decade ? 2.5 : y_most > 3.5 * decade ? 2 : y_most > 1.6 * decade ? 1 : 0.5), 1.1 * y_most
set yrange [bars + 0.6:0.4]
unset ytics
do for [b = 1:bars] {
    if (BarStatus[b] eq 'heading') {
        set label 2 * b clipped(BarName[b], 90) at graph 0, first b + 0.1 offset 0.6, 0 font ',12' textcolor rgb ink front
    } else {
        set label 2 * b clipped(BarName[b], 90) at graph 0, first b right offset -0.6, 0 font ',11' textcolor rgb ink
        set label 2 * b + 1 BarText[b] at first smaller(or_else(BarHigh[b], or_else(BarValue[b], 0)), y_most), b \
            offset 0.6, 0 font ',11' textcolor rgb (known(BarValue[b]) ? ink : faint) front
    }
}
length(b, status) = BarStatus[b] eq status ? BarValue[b] : NaN
plot sample [t = 1:bars:1] '+' using (length($1, 'ok')):1:(0):(BarValue[$1]):($1 - 0.33):($1 + 0.33):(BarColour[$1]) \
        with boxxyerror fillstyle solid noborder linecolor rgb variable, \
    [t = 1:bars:1] '+' using (length($1, 'noisy')):1:(0):(BarValue[$1]):($1 - 0.3):($1 + 0.3):(BarColour[$1]) \
        with boxxyerror fillstyle empty linewidth 2 linecolor rgb variable, \
    [t = 1:bars:1] '+' using (BarValue[$1]):1:(or_else(BarLow[$1], BarValue[$1])):(smaller(or_else(BarHigh[$1], BarValue[$1]), y_most)) \
        with xerrorbars pointtype -1 linecolor rgb ink
