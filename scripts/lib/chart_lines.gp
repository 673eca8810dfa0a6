# A chart of curves, with its baselines, its models or its roof, and the findings that it marks.
log_x = setting('x_scale') ne ''
joins_some = setting('line_through') ne ''
array Curve[Items[chart]]
array Baseline[Items[chart]]
array Model[Items[chart]]
array Style[Items[chart]]
curves = 0; baselines = 0; models = 0
# gnuplot looks at the first item of a loop in `plot` even where the loop is empty.
Baseline[1] = First[chart]; Model[1] = First[chart]
x_least = NaN; x_most = NaN; y_least = NaN; unit = ''; ridge = NaN; roof = NaN
is_drawn(i, r) = shown(Name[i], r) && (X[r] > 0 || !log_x)
listed_series = 0
do for [i = First[chart]:Last[chart]] {
    listed_series = listed_series + (Key[i] eq 'series')
    if (Key[i] eq 'baseline' && count(Name[i])) { baselines = baselines + 1; Baseline[baselines] = i }
    if (Key[i] eq 'mark' && !known(ridge)) { ridge = found(Name[i]) }
    if (Key[i] eq 'roof' && has(Name[i])) { roof = found(Name[i]); y_most = larger(y_most, roof) }
    if (Key[i] eq 'model' || (Key[i] eq 'roof' && has(Name[i]))) { models = models + 1; Model[models] = i }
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

x_title = setting('x').(joins_some ? '; the line joins powers of two' : '')
load here.'lib/axes.gp'
load here.'lib/frame.gp'
load here.'lib/legend.gp'
load here.'lib/marks.gp'
if (Levels[chart]) { load here.'lib/levels.gp' }

# Each curve is a few pixels to the side of the one before, so that equal curves all show.
shift(k) = (k - (curves + 1) / 2.) * smaller(3., 15. / curves) / plot_width
moved(x, k) = log_x ? x * (x_to / x_from) ** shift(k) : x + (x_to - x_from) * shift(k)
is_joined(x) = !joins_some || x == 2. ** floor(log(x) / log(2) + 0.5)

# The columns are the curve, x, y, its interval, whether it is noisy, and the unmoved x. The points
# that the line doesn't join follow the others, with the curve's number negated. An interval that
# runs off the chart is an arrow to that edge.
set print $points
print '0,1,1,1,1,0,1'
do for [pass = 0:joins_some] {
    do for [k = 1:curves] {
        do for [r = 2:rows] {
            if (is_drawn(Curve[k], r) ? is_joined(X[r]) != pass : 0) {
                print sprintf('%d,%.9g,%.9g,%.9g,%.9g,%d,%.9g', pass ? -k : k, moved(X[r], k), Y[r], \
                    Low[r] >= y_from ? Low[r] : Y[r], High[r] <= y_to ? High[r] : Y[r], Status[r] eq 'noisy', X[r])
                if (High[r] > y_to || Low[r] < y_from) {
                    is_cut = 1
                    do for [end = !(Low[r] < y_from):(High[r] > y_to)] {
                        set arrow from first moved(X[r], k), Y[r] to first moved(X[r], k), graph end \
                            head filled size screen across(8), 24 fixed linecolor rgb colour(Style[k])
                    }
                }
            }
        }
    }
}
unset print

# As in host/results/wave_model.c.
gcd(a, b) = b == 0 ? a : gcd(b, a % b)
predicted(wave, x) = x < wave ? 1 : (1 + (wave - gcd(wave, int(x - wave * floor(x / wave)))) / real(x)) / 2

if (known(roof) && ridge > 0) {
    do for [x in sprintf('%.9g %.9g', x_least, larger(x_most, ridge))] {
        set arrow from first ridge, roof to first real(x), roof * smaller(1, real(x) / ridge) nohead \
            dashtype 2 linewidth 1.3 linecolor rgb faint
    }
}

plot for [k = 1:baselines] level(Name[Baseline[k]]) with lines dashtype k + 1 linecolor rgb faint, \
    for [k = 1:models * !known(roof)] $points using 7:($1 == 1 ? predicted(models && !known(roof) ? int(Name[Model[k]]) : 1, $7) : NaN) with lines \
        dashtype k + 1 linewidth 1.3 linecolor rgb faint, \
    for [k = 1:curves] $points using 2:(abs($1) == k ? $3 : NaN):4:5 with yerrorbars pointtype -1 linecolor rgb colour(Style[k]), \
    for [k = 1:curves] $points using 2:($1 == k ? $3 : NaN) with linespoints linewidth 2 dashtype dashes(Style[k]) \
        pointtype marker(Style[k]) pointsize 0.7 linecolor rgb colour(Style[k]), \
    for [k = 1:curves] $points using 2:($1 == -k ? $3 : NaN) with points pointtype marker(Style[k]) pointsize 0.6 \
        linecolor rgb colour(Style[k]) + 0x70000000, \
    for [k = 1:curves] $points using 2:(abs($1) == k && $6 != 0 ? $3 : NaN) with points pointtype marker(Style[k]) \
        pointsize 0.4 linecolor rgb paper
