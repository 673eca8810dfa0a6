# For a probe with no script of its own: its curves, or a bar for each series of one point.
# Name the probe first: gnuplot -e "probe='mine'" /path/to/lib/generic.gp
here = ARG0[1:strlen(ARG0) - strlen('generic.gp')].'../'
load here.'lib/common.gp'

headline = ''
do for [f = 1:findings] { headline = also(headline, told(Finding[f], Finding[f])) }
detail = ''

series = ''
do for [r = 2:rows] { if (!listed(series, Series[r])) { series = joined(series, ' ', Series[r]) } }
set print $charts
print (sum [r = 2:rows] known(Y[r])) > words(series) ? 'lines:' : 'bars:'
print 'y: '.probe
do for [k = 1:words(series)] { print 'series '.word(series, k).': '.word(series, k) }
unset print
load here.'lib/page.gp'
