# A chart with a bar for each of its findings, and for each point of its series.
room = rows * words(series) + entries
array BarName[room]
array BarText[room]
array BarValue[room]
array BarLow[room]
array BarHigh[room]
array BarColour[room]
replaced(text, part, by) = strstrt(text, part) ? \
    text[1:strstrt(text, part) - 1].by.text[strstrt(text, part) + strlen(part):] : text
pale(status) = status eq 'noisy' ? 0x70000000 : 0

bars = 0; drawn = 0; unit = ''; longest = 0
do for [i = First[chart]:Last[chart]] {
    if (Key[i] eq 'finding' && row_of(Name[i])) {
        f = row_of(Name[i])
        bars = bars + 1
        BarName[bars] = Text[i]
        BarText[bars] = known(Value[f]) ? figure(Value[f]) : Verdict[f]
        BarValue[bars] = Value[f]; BarLow[bars] = ValueLow[f]; BarHigh[bars] = ValueHigh[f]
        BarColour[bars] = Colour[1] + pale(Verdict[f])
        if (known(Value[f])) { unit = ValueUnit[f] }
    }
    do for [r = 2:rows] {
        if (Key[i] eq 'series' && shown(Name[i], r)) {
            bars = bars + 1
            BarName[bars] = trim(replaced(replaced(Text[i], '{x}', sprintf('%g', X[r])), '{note}', Note[r]))
            BarText[bars] = figure(Y[r])
            BarValue[bars] = Y[r]; BarLow[bars] = Low[r]; BarHigh[bars] = High[r]
            BarColour[bars] = Colour[1] + pale(Status[r])
            unit = Unit[r]
        }
    }
}
do for [b = 1:bars] {
    drawn = drawn || known(BarValue[b])
    longest = larger(longest, strlen(BarName[b]))
    if (known(BarValue[b])) { y_most = larger(y_most, reach(BarValue[b], BarHigh[b])) } else { BarValue[b] = 0 }
    if (!known(BarLow[b] + BarHigh[b])) { BarLow[b] = BarValue[b]; BarHigh[b] = BarValue[b] }
}

if (drawn) {
    set style textbox opaque noborder margins 0.3, 0.3
    size = bars > 16 ? ',9' : ',11'
    longest = smaller(longest, 38)
    set lmargin at screen panel_left + 0.035 + longest / 185.
    set grid xtics noytics linetype 1 linecolor rgb 0xe4e4e4
    set xlabel y_title(unit) textcolor rgb ink offset 0, 0.3
    unset key
    y_most = y_most > 0 ? y_most : 1
    decade = 10. ** floor(log10(y_most))
    set xrange [0:1.4 * y_most]
    set xtics decade * (y_most > 3.5 * decade ? 2 : y_most > 1.6 * decade ? 1 : 0.5)
    set yrange [larger(bars, 5) + 0.6:0.4]
    unset ytics
    do for [b = 1:bars] {
        set label 200 + 2 * b clipped(BarName[b], longest) at graph 0, first b right \
            offset -0.6, 0 font size textcolor rgb ink
        set label 201 + 2 * b BarText[b] at first smaller(BarHigh[b], 1.1 * y_most), b offset 0.6, 0 \
            font size textcolor rgb ink front boxed
    }
    plot sample [t = 1:bars:1] '+' using (0):1:(0):(BarValue[$1]):($1 - 0.33):($1 + 0.33):(BarColour[$1]) \
            with boxxyerror fillstyle solid noborder linecolor rgb variable, \
        [t = 1:bars:1] '+' using (BarValue[$1]):1:(BarLow[$1]):(BarHigh[$1]) \
            with xerrorbars pointtype -1 linecolor rgb ink
}
