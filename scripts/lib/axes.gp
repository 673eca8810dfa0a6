# The axes of a chart of curves, with as many ticks as there is room for. It sets `x_from`, `x_to`,
# `y_from` and `y_to`, and x_pixel() and y_pixel() give a value's place on the page.
plot_height = plot_bottom - plot_top
log_y = setting('y_scale') eq 'log'

# The names of cache levels need this share of the range, above the curves and below them.
headroom = Levels[chart] ? 30 / (plot_height - 60) : 0
set grid noxtics ytics
if (log_y) {
    y_from = y_least / larger(1.5, (y_most / y_least) ** headroom)
    y_to = y_most * larger(1.5, (y_most / y_least) ** headroom)
    set logscale y
    # Ratios double, and other values go by round numbers.
    base = unit eq 'x' ? 2. : 10.
    apart = plot_height * log(base) / log(y_to / y_from)
    multiples = base == 2 || apart < 70 ? '1' : apart < 300 ? '1 2 5' : '1 1.5 2 3 5 7'
    set ytics ('' y_from / 2)
    widest = 1
    do for [n = int(floor(log(y_from) / log(base))):int(floor(log(y_to) / log(base))):int(ceil(22 / apart))] {
        do for [multiple in multiples] {
            place = real(multiple) * base ** n
            tic = sprintf('%.9g', place)
            if (place >= y_from && place <= y_to) { set ytics add (tic place); widest = larger(widest, digits(place)) }
        }
    }
} else {
    y_from = 0; y_to = (1.1 + headroom) * y_most
    step = round_step(y_to, within(plot_height / 32, 4, 10))
    set ytics step
    widest = larger(digits(step * floor(y_to / step)), digits(step * floor(y_to / step) - step))
}
set yrange [y_from:y_to]

# The title takes a second line where the chart is low.
most = letters_in(plot_height + 40, 13)
title_lines = line_count(y_title(unit), most)
do for [n = 1:title_lines] {
    set label line_at(y_title(unit), most, n) at screen across(panel_left + 7 + 16 * n), down((plot_top + plot_bottom) / 2) \
        center rotate by 90 textcolor rgb ink
}
plot_left = panel_left + 38 + 16 * title_lines + 8.3 * widest
plot_width = plot_right - plot_left

if (log_x) {
    x_from = x_least / 1.25; x_to = x_most * 1.25
    set logscale x 2
    in_bytes = setting('x_scale') eq 'bytes'
    tic_width = in_bytes ? 76 : 18 + 8.3 * larger(digits(2. ** floor(log(x_to) / log(2))), digits(2. ** ceil(log(x_from) / log(2))))
    octaves = int(ceil(tic_width * log(x_to / x_from) / log(2) / plot_width))
    set xtics ('' x_least / 2)
    do for [n = int(ceil(log(x_from) / log(2) / octaves)):int(floor(log(x_to) / log(2) / octaves))] {
        place = 2. ** (n * octaves)
        tic = in_bytes ? bytes(place) : sprintf('%.9g', place)
        set xtics add (tic place)
    }
} else {
    x_from = x_least - 0.04 * (x_most - x_least) - 0.2; x_to = x_most + 0.04 * (x_most - x_least) + 0.2
    set xtics larger(1, round_step(x_to - x_from, smaller(20, plot_width / (18 + 8.3 * digits(ceil(x_to))))))
}
set xrange [x_from:x_to]
unset mxtics
unset mytics

share(value, from, to, is_log) = is_log ? log(value / real(from)) / log(to / real(from)) : (value - from) / real(to - from)
x_pixel(x) = plot_left + plot_width * share(x, x_from, x_to, log_x)
y_pixel(y) = plot_bottom - plot_height * share(y, y_from, y_to, log_y)
