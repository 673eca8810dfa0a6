# A chart of curves, with its baselines, its models and the findings that it marks.
log_x = setting('x_scale') ne ''
array Curve[Items[chart]]
array Level[Items[chart]]
array Model[Items[chart]]
array Style[Items[chart]]
curves = 0; levels = 0; models = 0
# gnuplot looks at the first item of a loop in `plot` even where the loop is empty.
Level[1] = First[chart]; Model[1] = First[chart]
x_least = NaN; x_most = NaN; y_least = NaN; unit = ''
is_drawn(i, r) = shown(Name[i], r) && (X[r] > 0 || !log_x)
listed_series = 0
do for [i = First[chart]:Last[chart]] {
    listed_series = listed_series + (Key[i] eq 'series')
    if (Key[i] eq 'baseline' && count(Name[i])) { levels = levels + 1; Level[levels] = i }
    if (Key[i] eq 'model') { models = models + 1; Model[models] = i }
    if (Key[i] eq 'series' && count(Name[i])) {
        curves = curves + 1; Curve[curves] = i; Style[curves] = style_at(i, listed_series)
        do for [r = 2:rows] {
            if (is_drawn(i, r)) {
                x_least = smaller(x_least, X[r]); x_most = larger(x_most, X[r])
                y_least = smaller(y_least, Y[r]); y_most = larger(y_most, reach(Y[r], High[r]))
                unit = Unit[r]
            }
        }
    }
}
if (!known(x_least)) { x_least = 1; x_most = 2; y_least = 1; y_most = 2 }

set grid noxtics ytics
set xlabel setting('x').(setting('line_through') ne '' ? '; the line joins powers of two' : '') textcolor rgb ink offset 0, 0.3
set ylabel y_title(unit) textcolor rgb ink offset (exists('png') ? -0.6 : 0.8), 0
if (log_x) {
    set xrange [x_least / 1.25:x_most * 1.25]
    set logscale x 2
    octaves = int(ceil(log(1.25 * x_most / x_least) / log(2) / (is_wide(chart) ? 12 : x_most > 2000 ? 6 : 10)))
    set xtics ('' x_least / 2)
    do for [n = int(ceil(log(x_least / 1.25) / log(2) / octaves)):int(floor(log(x_most * 1.25) / log(2) / octaves))] {
        place = 2. ** (n * octaves)
        tic = setting('x_scale') eq 'bytes' ? bytes(place) : sprintf('%.9g', place)
        set xtics add (tic place)
    }
} else {
    set xrange [x_least - 0.04 * (x_most - x_least) - 0.2:x_most + 0.04 * (x_most - x_least) + 0.2]
    if (x_most - x_least <= 16) { set xtics 1 }
}
if (setting('y_scale') eq 'log') {
    set yrange [y_least / 1.5:y_most * 1.5]
    set logscale y 2
} else {
    set yrange [0:1.1 * y_most]
}
unset mxtics
unset mytics

# The legend and the marks' names stand above the chart, clear of the curves.
set tmargin at screen down(panel_top + 46 + legend_height(chart))
load here.'lib/legend.gp'

# A mark in the same place as the one before is left out.
before = NaN
marks = 0
do for [i = First[chart]:Last[chart]] {
    place = Key[i] eq 'mark' ? found(Name[i]) : NaN
    if (known(place) && place >= x_least && place <= x_most && !(place == before)) {
        rise = 0.05 * (marks % 2) / stretch
        set arrow i from first place, graph 0 to first place, graph 1 + rise nohead dashtype 2 linewidth 1.5 linecolor rgb ink back
        set label i joined(Text[i], ' ', answer(Name[i])) at first place, graph 1 + rise center offset 0, 0.5 \
            font ',12' textcolor rgb ink front
        if (place > x_most / 1.3) { set label i right offset 2, 0.5 }
        before = place
        marks = marks + 1
    }
}

# Each curve is a little to the side of the one before, so that equal curves all show.
apart(k) = (k - (curves + 1) / 2.) * smaller(0.008, 0.04 / curves) / (is_wide(chart) ? 2 : 1)
moved(x, k) = log_x ? x * (1.6 * x_most / x_least) ** apart(k) : x + (x_most - x_least) * apart(k)
is_joined(x) = setting('line_through') eq '' || x == 2. ** floor(log(x) / log(2) + 0.5)

# The columns are the curve, x, y, its interval, whether it is noisy, and the unmoved x. The points
# that the line doesn't join follow the others, with the curve's number negated.
set print $points
print '0,1,1,1,1,0,1'
do for [pass = 0:(setting('line_through') ne '')] {
    do for [k = 1:curves] {
        do for [r = 2:rows] {
            if (is_drawn(Curve[k], r) ? is_joined(X[r]) != pass : 0) {
                print sprintf('%d,%.9g,%.9g,%.9g,%.9g,%d,%.9g', pass ? -k : k, moved(X[r], k), Y[r], \
                    or_else(Low[r], Y[r]), or_else(High[r], Y[r]), Status[r] eq 'noisy', X[r])
            }
        }
    }
}
unset print

# As in host/results/wave_model.c.
gcd(a, b) = b == 0 ? a : gcd(b, a % b)
predicted(wave, x) = x < wave ? 1 : (1 + (wave - gcd(wave, int(x - wave * floor(x / wave)))) / real(x)) / 2

plot for [k = 1:levels] level(Name[Level[k]]) with lines dashtype k + 1 linecolor rgb faint, \
    for [k = 1:models] $points using 7:($1 == 1 ? predicted(models ? int(Name[Model[k]]) : 1, $7) : NaN) with lines \
        dashtype k + 1 linewidth 1.3 linecolor rgb faint, \
    for [k = 1:curves] $points using 2:(abs($1) == k ? $3 : NaN):4:5 with yerrorbars pointtype -1 linecolor rgb colour(Style[k]), \
    for [k = 1:curves] $points using 2:($1 == k ? $3 : NaN) with linespoints linewidth 2 dashtype dashes(Style[k]) \
        pointtype marker(Style[k]) pointsize 0.7 linecolor rgb colour(Style[k]), \
    for [k = 1:curves] $points using 2:($1 == -k ? $3 : NaN) with points pointtype marker(Style[k]) pointsize 0.6 \
        linecolor rgb colour(Style[k]) + 0x70000000, \
    for [k = 1:curves] $points using 2:(abs($1) == k && $6 != 0 ? $3 : NaN) with points pointtype marker(Style[k]) \
        pointsize 0.4 linecolor rgb paper
