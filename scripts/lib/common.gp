# Reads a run for its plot. A probe's script sets `probe` and `here`, and loads this.
#
# To draw a plot without waveprobe, go to a run's folder and run: gnuplot /path/to/vliw.gp
# Settings go before the script: `-e png=1` for a PNG in place of the SVG, `-e dark=1` for a dark
# background, and `-e 'width=1920; height=1080'` for a size in pixels.
load here.'lib/text.gp'

figure(value) = sprintf(value >= 99.5 ? '%.0f' : '%.3g', value)
bytes(n) = n >= 2.**30 ? figure(n / 2.**30).' GiB' : n >= 2.**20 ? figure(n / 2.**20).' MiB' : \
    n >= 1024 ? figure(n / 1024.).' KiB' : figure(n).' B'

# The points, from 2 on: row 1 is the header.
stats probe.'.csv' using (1) nooutput
rows = STATS_records
array Series[rows]
array X[rows]
array Y[rows]
array Low[rows]
array High[rows]
array Unit[rows]
array Status[rows]
array Note[rows]
array IsBusy[rows]
stats probe.'.csv' using (r = int($0) + 1, Series[r] = cell(1), X[r] = number_in(2), \
    Y[r] = number_in(4), Low[r] = number_in(5), High[r] = number_in(6), Unit[r] = cell(7), \
    Status[r] = cell(8), Note[r] = cell(9), IsBusy[r] = $# >= 11 ? cell(11) eq '1' : 0, 1) nooutput

shown(name, r) = Series[r] eq name && known(Y[r])
count(name) = int(sum [r = 2:rows] (Series[r] eq name ? known(Y[r]) : 0))
level(name) = count(name) ? (sum [r = 1:rows] (shown(name, r) ? Y[r] : 0)) / count(name) : NaN

# The findings of this probe.
stats 'findings.csv' using (1) nooutput
findings = 0
array Finding[STATS_records]
array Value[STATS_records]
array ValueLow[STATS_records]
array ValueHigh[STATS_records]
array ValueUnit[STATS_records]
array Verdict[STATS_records]
array Reported[STATS_records]
array Remark[STATS_records]
array Reason[STATS_records]
array Disagrees[STATS_records]
array WasBusy[STATS_records]
stats 'findings.csv' using (cell(1) ne probe ? 1 : (r = findings + 1, findings = r, Finding[r] = cell(2), \
    Value[r] = number_in(3), ValueLow[r] = number_in(4), ValueHigh[r] = number_in(5), \
    ValueUnit[r] = cell(6), Verdict[r] = cell(7), Reported[r] = cell(8), Remark[r] = cell(10), \
    Disagrees[r] = $# >= 11 ? cell(11) ne '' && cell(11) ne 'agrees' : 0, \
    Reason[r] = $# >= 14 ? cell(14) : '', WasBusy[r] = $# >= 15 ? cell(15) eq '1' : 0, 1)) nooutput

row_of(name) = int(sum [f = 1:findings] (Finding[f] eq name ? f : 0))
found(name) = row_of(name) ? Value[row_of(name)] : NaN # a real, which gnuplot refuses as a condition
remark(name) = row_of(name) ? Remark[row_of(name)] : ''
reported(name) = row_of(name) ? Reported[row_of(name)] : ''

# The scripts also run without waveprobe, so they can't ask its table of units how one is written.
# A test holds them to it.
counted_units = 'items operations chains banks groups registers units'
suffix(unit) = listed(counted_units, unit) ? '' : unit eq 'x' ? '×' : unit eq '%' ? unit : ' '.unit
per_second(n) = n >= 1e6 ? figure(n / 1e6).' million a second' : \
    n >= 1e3 ? figure(n / 1e3).' thousand a second' : figure(n).' a second'
long_time(ns) = ns < 1e6 ? figure(ns / 1e3).' µs' : ns < 1e9 ? figure(ns / 1e6).' ms' : figure(ns / 1e9).' s'
in_words(value, unit) = unit eq 'flag' ? (value != 0 ? 'yes' : 'no') : unit eq 'B' ? bytes(value) : \
    unit eq '1/s' ? per_second(value) : \
    unit eq 'ns' && value >= 1e4 ? long_time(value) : unit eq 'ms' && value >= 1e4 ? long_time(1e6 * value) : \
    unit[1:1] eq 'G' && strstrt(unit, '/s') && value > 0 && value < (listed('GB/s GFLOP/s GOP/s', unit) ? 0.01 : 0.1) ? \
    figure(1e3 * value).' M'.unit[2:] : \
    figure(value) eq '1' && listed('cycles instructions pixels slots', unit) ? '1 '.unit[1:strlen(unit) - 1] : \
    figure(value).suffix(unit)

# A size or a count that the curve places only roughly is given as its interval, as in "24 to 48 MiB".
is_rough(f) = Verdict[f] eq 'noisy' && ValueLow[f] < ValueHigh[f] && \
    listed('B instructions pixels '.counted_units, ValueUnit[f])
from_to(low, high) = (word(low, 2) eq word(high, 2) ? word(low, 1) : low).' to '.high
at_least(f) = Verdict[f] eq 'ok' && ValueLow[f] == Value[f] && !known(ValueHigh[f]) ? 'at least ' : ''
answer_at(f) = Reason[f] eq 'absent' ? 'none' : !known(Value[f]) ? Verdict[f] : \
    is_rough(f) ? from_to(in_words(ValueLow[f], ValueUnit[f]), in_words(ValueHigh[f], ValueUnit[f])) : \
    at_least(f).in_words(Value[f], ValueUnit[f])
answer(name) = row_of(name) ? answer_at(row_of(name)) : 'not measured'

# What a reader must know of a value: " (noisy)", " (busy)" or " (disagrees)", or two of them.
doubt(status, is_busy) = status ne 'noisy' ? '' : is_busy ? 'busy' : 'noisy'
aside(text) = text eq '' ? '' : ' ('.text.')'
caveats(f) = aside(also(is_rough(f) && !WasBusy[f] ? '' : doubt(Verdict[f], WasBusy[f]), Disagrees[f] ? 'disagrees' : ''))

# Headlines are made of these, so that a finding with no value is left out or is plainly named.
has(name) = known(found(name))
part(before, name) = !has(name) ? '' : before.answer(name).caveats(row_of(name))
told(subject, name) = has(name) ? part(subject.' ', name) : subject.': '.answer(name)
titled(subject, parts, name) = subject.': '.(parts ne '' ? parts : answer(name))

device = ''; board = ''; platform = ''; driver = ''; run_label = ''; own_title = ''; set_ups = '1'; before = ''
take(key, old) = cell(1) eq key ? cell(2) : old
# A cell that is the same as the one before was empty. gnuplot warns of a cell as long as `extensions`.
optional(key, old) = cell(1) ne key || cell(2) eq before ? old : cell(2)
stats 'run.csv' using (device = take('device_name', device), board = optional('board_name', board), \
    platform = take('platform_name', platform), driver = take('driver_version', driver), \
    run_label = optional('label', run_label), own_title = take('plot_title', own_title), \
    set_ups = take('plot_set_ups', set_ups), before = cell(1) eq 'extensions' ? '' : cell(2), 1) nooutput
device = board ne '' ? board : device ne '' ? device : 'Unnamed device'
run_name = joined(joined(device, ' · ', joined(platform, ' ', driver)), ' · ', run_label)

# Okabe and Ito's colours, which the colour-blind can tell apart. Markers and dashes differ too.
is_dark = exists('dark')
paper = is_dark ? '#15191e' : '#ffffff'
ink = is_dark ? 0xe8eaed : 0x222222
faint = is_dark ? 0xa9b2bb : 0x666666
warning_ink = is_dark ? 0xff8f80 : 0xb3261e
grid_ink = is_dark ? 0x333b44 : 0xe4e4e4
array Colour[6] = [is_dark ? 0x56b4e9 : 0x0072b2, is_dark ? 0xf08536 : 0xd55e00, \
    is_dark ? 0x2fc79a : 0x009e73, 0xcc79a7, 0xe69f00, ink]
array Marker[5] = [7, 5, 9, 13, 11]
colour(style) = Colour[(style - 1) % 6 + 1]
dashes(style) = (style - 1) % 5 + 1
marker(style) = Marker[(style - 1) % 5 + 1]
