# Names the cache levels on a chart of curves. Each is a line "level SERIES: Y TEXT". Its text goes
# beside the stretch where the curve lies at that y, wherever it covers least of the curves and of
# the other names, and where the line to a far name crosses none.
# A crowded chart has only the text before the comma.
same_level = 1.1 # as in host/report/chart/levels.c
is_brief = Levels[chart] * 11000 > plot_width * plot_height
size = is_brief ? 11 : 12

# What a name should not cover, as segments in pixels: the curves, their long intervals, the marks,
# and then the names that have been placed.
array FromX[2 * rows + entries]
array FromY[2 * rows + entries]
array ToX[2 * rows + entries]
array ToY[2 * rows + entries]
segment(s, x1, y1, x2, y2) = (FromX[s] = x1, FromY[s] = y1, ToX[s] = x2, ToY[s] = y2, s)
segments = 0
do for [k = 1:curves] {
    before = 0
    do for [r = 2:rows] {
        if (Series[r] eq Name[Curve[k]] ? is_drawn(Curve[k], r) : 0) {
            here_x = x_pixel(X[r]); here_y = y_pixel(Y[r])
            if (before) { segments = segment(segments + 1, before_x, before_y, here_x, here_y) }
            if (High[r] > 1.1 * Low[r] && Low[r] > 0) {
                segments = segment(segments + 1, here_x - 1, y_pixel(Low[r]), here_x + 1, y_pixel(High[r]))
            }
            before = 1; before_x = here_x; before_y = here_y
        }
    }
}
do for [m = 1:marks] { segments = segment(segments + 1, x_pixel(MarkPlace[m]) - 1, plot_top, x_pixel(MarkPlace[m]) + 1, plot_bottom) }
names = 0
y_along(s, x) = FromY[s] + (ToY[s] - FromY[s]) * within((x - FromX[s]) / larger(0.01, ToX[s] - FromX[s]), 0, 1)
straddles(a, b, y, half) = !((a < y - half && b < y - half) || (a > y + half && b > y + half))
covered(from, to, left, right, y, half) = sum [s = from:to] \
    (ToX[s] < left || FromX[s] > right ? 0 : straddles(y_along(s, left), y_along(s, right), y, half))

array Rise[8] = [-13, 14, -28, 29, -43, 44, -58, 59]
array Slide[5] = [0, -0.5, 0.5, -1, 1]
do for [i = First[chart]:Last[chart]] {
    starts = NaN; ends = NaN
    if (Key[i] eq 'level') {
        y = real(word(Text[i], 1))
        do for [r = 2:rows] {
            if (Series[r] eq Name[i] ? is_drawn(i, r) && Y[r] <= same_level * y && Y[r] >= y / same_level : 0) {
                starts = smaller(starts, x_pixel(X[r])); ends = larger(ends, x_pixel(X[r]))
            }
        }
    }
    if (known(starts)) {
        style = int(sum [k = 1:curves] (Name[Curve[k]] eq Name[i] ? Style[k] : 0))
        name = Text[i][strstrt(Text[i], ' ') + 1:]
        name = is_brief && strstrt(name, ',') ? name[1:strstrt(name, ',') - 1] : name
        # With several cards, a name starts with its card's marker.
        indent = run_name eq '' ? 13 : 0
        half = (0.95 * width_of(name, size) + indent) / 2
        least_cost = NaN
        do for [tried = 0:|Rise| * |Slide| - 1] {
            middle = (starts + ends) / 2 + Slide[tried % |Slide| + 1] * larger((ends - starts) / 2 - half, 0.8 * half)
            middle = within(middle, plot_left + 4 + half, plot_right + 20 - half)
            level_y = y_pixel(y) + Rise[tried / |Slide| + 1]
            cost = tried / 12. + 100 * (level_y < plot_top || level_y > plot_bottom - 8)
            if (!known(least_cost) || cost < least_cost) {
                cost = cost + 4 * smaller(2, covered(1, segments, middle - half - 3, middle + half + 3, level_y, 10)) + \
                    30 * covered(segments + 1, segments + names, middle - half - 6, middle + half + 6, level_y, size + 2) + \
                    6 * covered(segments + 1, segments + names, within(middle, starts, ends), within(middle, starts, ends), \
                        (level_y + y_pixel(y)) / 2, abs(level_y - y_pixel(y)) / 2)
                if (!known(least_cost) || cost < least_cost) { least_cost = cost; best_x = middle; best_y = level_y }
            }
        }
        names = segment(segments + names + 1, best_x - half, best_y, best_x + half, best_y) - segments
        set label name at screen across(best_x - half + indent), down(best_y) font sized(size) textcolor rgb colour(style) front
        if (indent) {
            set label '' at screen across(best_x - half + 4), down(best_y) front point pointtype marker(style) pointsize 0.6 \
                linecolor rgb colour(style)
        }
        if (abs(best_y - y_pixel(y)) > 20) {
            foot = within(best_x, starts, ends)
            set arrow from screen across(foot), down(y_pixel(y)) \
                to screen across(within(foot, best_x - half, best_x + half)), down(best_y + (best_y < y_pixel(y) ? 7 : -7)) \
                nohead linewidth 0.8 linecolor rgb colour(style)
        }
    }
}
