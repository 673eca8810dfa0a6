# Draws a probe's page. It reads `headline` (the answer), `detail` (a line that qualifies it) and
# $charts, the description of the charts. The HTML report draws from the same description, and
# docs/reports.md gives its format.

# Each line is "key name: text", where the name may be missing.
entries = |$charts|
array Key[entries]
array Name[entries]
array Text[entries]
do for [i = 1:entries] {
    colon = strstrt($charts[i], ':')
    head = colon ? $charts[i][1:colon - 1] : ''
    Key[i] = word(head, 1)
    Name[i] = word(head, 2)
    Text[i] = trim(($charts[i].' ')[colon + 1:])
}
starts_chart(i) = listed('lines bars timeline', Key[i])

# A chart is left out where the run has no row for anything in it, unless all of them would be.
has_rows(name) = (sum [r = 2:rows] (Series[r] eq name || Series[r] eq name.'_end')) > 0
array First[entries]
array Last[entries]
charts = 0
do for [i = 1:entries] {
    if (starts_chart(i)) { start = i; wanted = 0 }
    wanted = wanted || (Key[i] eq 'series' && has_rows(Name[i])) || (Key[i] eq 'finding' && row_of(Name[i]))
    if (i == entries ? 1 : starts_chart(i + 1)) {
        if (wanted || (i == entries && charts == 0)) { charts = charts + 1; First[charts] = start; Last[charts] = i }
    }
}

# There are two charts in a row. Heights are in the SVG's pixels.
row_height = 425
height = 135 + row_height * ((charts + 1) / 2)
down(pixels) = 1 - pixels / real(height)
if (exists('png')) {
    set terminal pngcairo size 1650,1.5 * height noenhanced font 'sans,13' fontscale 1.08 linewidth 1.5 \
        pointscale 1.5 background 'white'
    set output probe.'.png'
} else {
    set terminal svg size 1100,height dynamic noenhanced font 'sans-serif,13' background 'white'
    set output probe.'.svg'
}
set errorbars 0.7
# gnuplot blanks a disc of this size in the middle of each error bar. Version 5.4 takes 0 for 1.
set pointintervalbox (GPVAL_VERSION < 6 ? 0.01 : 0)

set label 101 clipped(headline, 90) at screen 0.015, down(25) font ',19' textcolor rgb ink
set label 102 clipped(detail, 135) at screen 0.015, down(53) textcolor rgb ink
set label 103 clipped(run_name, 135) at screen 0.015, down(76) textcolor rgb faint
lost = int(sum [r = 2:rows] (Status[r] eq 'failed' || Status[r] eq 'inconclusive'))
set label 104 'waveprobe '.probe.'. With 95% intervals where known. Hollow or pale: noisy.'. \
    (lost ? sprintf(' Left out: %d failed or inconclusive point(s).', lost) : '') \
    at screen 0.015, down(height - 12) font ',11' textcolor rgb faint

# The line of the chart being drawn that has that key and name, and its text.
entry_of(key, name) = int(sum [e = First[chart]:Last[chart]] (Key[e] eq key && Name[e] eq name ? e : 0))
text_of(key, name) = entry_of(key, name) ? Text[entry_of(key, name)] : ''
setting(key) = text_of(key, '')

y_most = NaN
set multiplot
do for [chart = 1:charts] {
    load here.'panel.gp'
    load here.'chart_'.Key[First[chart]].'.gp'
    if (!drawn) { load here.'empty.gp' }
    unset label
    unset arrow
}
unset multiplot
