# A chart with a bar for each of its findings, and for each point of its series.
room = Items[chart]
array BarName[room]
array BarText[room]
array BarValue[room]
array BarLow[room]
array BarHigh[room]
array BarColour[room]
array BarStatus[room]
array BarInk[room]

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
        BarName[bars] = Text[i]; BarStatus[bars] = Verdict[f]
        BarText[bars] = !known(Value[f]) ? answer_at(f) : \
            at_least(f).figure(Value[f]).aside(also(doubt(Verdict[f], WasBusy[f]), Disagrees[f] ? 'disagrees' : ''))
        BarInk[bars] = !known(Value[f]) ? faint : Disagrees[f] ? warning_ink : ink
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
                BarText[bars] = figure(Y[r]).aside(doubt(Status[r], IsBusy[r])); BarInk[bars] = ink
                unit = Unit[r]
            }
        }
    }
}
do for [b = 1:bars] { if (known(BarValue[b])) { y_most = larger(y_most, reach(BarValue[b], BarHigh[b])) } }
y_most = y_most > 0 ? y_most : 1

# As the table in host/results/units.c has it.
better = listed('ns ms cycles', unit) ? '; shorter is better' : strstrt(unit, '/s') || unit eq '%' ? '; longer is better' : ''
x_title = y_title(unit).better
plot_left = panel_left + 30 + letter * small * Longest[chart]
plot_width = plot_right - plot_left
load here.'lib/frame.gp'

# The scale reaches far enough for each bar's text, unless that would leave the bars no room.
bar_end(b) = smaller(or_else(BarHigh[b], or_else(BarValue[b], 0)), y_most)
x_to = 1.04 * y_most
do for [b = 1:bars] {
    x_to = larger(x_to, bar_end(b) / larger(0.3, 1 - (width_of(BarText[b], small) - 12) / plot_width))
}
set xrange [0:x_to]
set xtics 0, round_step(x_to, smaller(10, plot_width / (24 + 8.3 * larger(4, digits(ceil(y_most)))))), 1.04 * y_most
set yrange [bars + 0.6:0.4]
unset ytics
do for [b = 1:bars] {
    if (BarStatus[b] eq 'heading') {
        set label clipped(BarName[b], letters_in(plot_width + 16, small + 1)) at graph 0, first b + 0.1 offset 0.6, 0 \
            font sized(small + 1) textcolor rgb ink front
    } else {
        set label clipped(BarName[b], name_letters('bars')) at graph 0, first b right offset -0.6, 0 font sized(small) textcolor rgb ink
        set label BarText[b] at first bar_end(b), b offset 0.6, 0 font sized(small) textcolor rgb BarInk[b] front
    }
    # An interval that runs off the scale ends in an arrow.
    if (BarHigh[b] > y_most) {
        is_cut = 1
        set arrow from first BarValue[b], b to first y_most, b head filled size screen across(8), 24 fixed linecolor rgb ink front
    }
}

# A few bars in a high chart are no thicker than this many pixels.
half = smaller(0.33, 24. * (bars + 0.2) / (plot_bottom - plot_top))
length(b, status) = BarStatus[b] eq status ? BarValue[b] : NaN
plot sample [t = 1:bars:1] '+' using (length($1, 'ok')):1:(0):(BarValue[$1]):($1 - half):($1 + half):(BarColour[$1]) \
        with boxxyerror fillstyle solid noborder linecolor rgb variable, \
    [t = 1:bars:1] '+' using (length($1, 'noisy')):1:(0):(BarValue[$1]):($1 - 0.9 * half):($1 + 0.9 * half):(BarColour[$1]) \
        with boxxyerror fillstyle empty linewidth 2 linecolor rgb variable, \
    [t = 1:bars:1] '+' using (BarValue[$1]):1:(or_else(BarLow[$1], BarValue[$1])):(BarHigh[$1] <= y_most ? BarHigh[$1] : BarValue[$1]) \
        with xerrorbars pointtype -1 linecolor rgb ink
