# Draws a probe's page. It reads `headline` (the answer), `detail` (a line that qualifies it) and
# $charts.
load here.'lib/charts.gp'

heading = clipped(own_title ne '' ? own_title : capital(headline), 600)
subheading = clipped(sentence(own_title ne '' && !exists('is_recast') ? then(headline, detail) : detail), 600)
byline = clipped(run_name, 600)
omissions = clipped(sentence(then(left_out, remarks)), 600)

# The footnote explains only what the charts show. Whether an interval is cut is known only once they
# are drawn, so the layout leaves room for that sentence.
lost = int(sum [r = 2:rows] (Status[r] eq 'failed' || Status[r] eq 'inconclusive'))
disagreeing = sum [f = 1:findings] Disagrees[f]
busy = (sum [f = 1:findings] WasBusy[f]) + (sum [r = 2:rows] IsBusy[r])
explained(is_cut) = 'waveprobe '.probe.'. Intervals are 95%.'.(listed(shows, 'hollow') ? ' Hollow points and bars are noisy.' : ''). \
    (busy > 0 ? ' Some values were measured while the machine was busy.' : ''). \
    (disagreeing > 0 ? ' "Disagrees" marks what is at odds with the documented value.' : ''). \
    (listed(shows, 'band') ? ' A band is the range of a rough answer.' : ''). \
    (listed(shows, 'apart') ? ' Curves are set slightly apart.' : ''). \
    (is_cut ? ' An arrow ends an interval that runs off the chart.' : ''). \
    (lost ? sprintf(' Failed or inconclusive points that are left out: %d.', lost) : '')
is_broad(value, low, high) = high > 1.2 * value || low < value / 1.5
broad = (sum [r = 2:rows] is_broad(Y[r], Low[r], High[r])) + \
    (sum [f = 1:findings] is_broad(Value[f], ValueLow[f], ValueHigh[f]))
footnote = explained(broad > 0)
load here.'lib/layout.gp'

if (exists('png')) {
    set terminal pngcairo size width,height noenhanced font 'sans,13' fontscale 0.72 * scale linewidth scale \
        pointscale 1.1 * scale dashlength 3.2 background paper
    set output probe.'.png'
} else {
    set terminal svg size int(page_width + 0.5),int(page_height + 0.5) dynamic noenhanced font 'sans-serif,13' \
        dashlength 1.8 background paper
    set output probe.'.svg'
}
set dashtype 2 (5, 3)
set dashtype 3 (1.5, 2.5)
set dashtype 4 (6, 2.5, 1.5, 2.5)
set dashtype 5 (10, 3)
set errorbars 0.7
# gnuplot blanks a disc of this size in the middle of each error bar. Version 5.4 takes 0 for 1.
set pointintervalbox (GPVAL_VERSION < 6 ? 0.01 : 0)
sized(size) = sprintf(',%.1f', size)

y_most = NaN; is_cut = 0
charts_top = text_height(1, 3)
foot_top = page_height - text_height(4, 5)
set multiplot
do for [chart = 1:drawn] {
    load here.'lib/panel.gp'
    load here.'lib/chart_'.kind(chart).'.gp'
    unset label
    unset arrow
    unset object
}

footnote = explained(is_cut)
top = 8
do for [p = 1:5] {
    if (p == 4) { top = foot_top + 2 }
    do for [n = 1:line_count(piece(p), piece_letters(p))] {
        set label line_at(piece(p), piece_letters(p), n) at screen across(16), down(top + 0.8 * piece_size(p)) \
            font sized(piece_size(p)) textcolor rgb (p < 3 ? ink : faint)
        top = top + 1.55 * piece_size(p)
    }
}
unset border; unset xtics; unset ytics; unset key; unset grid; unset logscale
plot [0:1][0:1] -1
unset multiplot

# waveprobe tells the user of charts that were left out, and of text that had to be small.
if (exists('fit_file')) {
    set print fit_file
    print sprintf('%d %d %.1f', drawn, charts, 11 * scale)
    unset print
}
