# The picture of the chip as a PNG, for `waveprobe plot --png`. The program lays it out, and lists its
# shapes from back to front in shapes.csv. The first is the paper.
here = ARG0[1:strlen(ARG0) - strlen('picture.gp')].'../'
load here.'lib/text.gp'

# Pixels for each of the picture's own units.
scale = 3

stats 'shapes.csv' using (1) nooutput
shapes = STATS_records
array Kind[shapes]
array Colour[shapes]
array X[shapes]
array Y[shapes]
array Width[shapes]
array Height[shapes]
array Radius[shapes]
array Foot[shapes]
array Anchor[shapes]
array IsBold[shapes]
array Text[shapes]
stats 'shapes.csv' using (s = int($0) + 1, Kind[s] = cell(1), Colour[s] = cell(2), X[s] = number_in(3), Y[s] = number_in(4), \
    Width[s] = number_in(5), Height[s] = number_in(6), Radius[s] = number_in(7), Foot[s] = number_in(8), \
    Anchor[s] = cell(9), IsBold[s] = cell(10) eq '1', Text[s] = cell(11), 1) nooutput

# A row with the header comes before the paper.
set terminal pngcairo size int(scale * Width[2]),int(scale * Height[2]) noenhanced font 'sans,13' fontscale 0.72 * scale \
    linewidth scale dashlength scale background Colour[2]
set output probe.'.png'
set dashtype 2 (4, 4)
set margins 0, 0, 0, 0
set xrange [0:Width[2]]
set yrange [Height[2]:0]
unset border; unset xtics; unset ytics; unset key

# A box's outline goes clockwise from its lower right corner, with three points to each corner.
angle(n) = pi / 2 * (n / 3 + n % 3 / 2.)
px(n) = X[s] + (n < 3 || n > 8 ? Width[s] - Radius[s] : Radius[s]) + Radius[s] * cos(angle(n))
py(n) = Y[s] + (n < 6 ? Height[s] - Radius[s] : Radius[s]) + Radius[s] * sin(angle(n))

do for [s = 3:shapes] {
    if (Kind[s] eq 'text') {
        set label s Text[s] at X[s], Y[s] - 0.34 * Height[s] front textcolor rgb Colour[s] \
            font sprintf('sans%s,%.1f', IsBold[s] ? ' Bold' : '', Height[s])
        if (Anchor[s] eq 'middle') { set label s center }
        if (Anchor[s] eq 'end') { set label s right }
        continue
    }
    if (Kind[s] eq 'beam') {
        set object s polygon from X[s], Y[s] to X[s] + Width[s], Y[s] to X[s] + Foot[s], Y[s] + Height[s] \
            to X[s], Y[s] + Height[s] to X[s], Y[s]
    } else {
        set object s polygon from px(0), py(0) to px(1), py(1) to px(2), py(2) to px(3), py(3) to px(4), py(4) to px(5), py(5) \
            to px(6), py(6) to px(7), py(7) to px(8), py(8) to px(9), py(9) to px(10), py(10) to px(11), py(11) to px(0), py(0)
    }
    if (listed('box beam', Kind[s])) {
        set object s fillcolor rgb Colour[s] fillstyle solid noborder
    } else {
        set object s fillcolor rgb Colour[s] fillstyle empty border linecolor rgb Colour[s] dashtype 1 + (Kind[s] eq 'dashed')
    }
}
plot -1
