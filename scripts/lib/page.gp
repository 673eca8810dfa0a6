# Draws a probe's page. It reads `headline` (the answer), `detail` (a line that qualifies it) and
# $charts. Lengths are in the pixels of a page that is at least 1100 wide.
load here.'lib/charts.gp'

# The text above the charts, and below them, broken into lines.
lost = int(sum [r = 2:rows] (Status[r] eq 'failed' || Status[r] eq 'inconclusive'))
footnote = 'waveprobe '.probe.'. Intervals are 95%. Hollow points and bars are noisy. Curves that share a chart are set slightly apart.'
if (lost) { footnote = footnote.sprintf(' Failed or inconclusive points that are left out: %d.', lost) }
sentence(text) = text eq '' ? '' : capital(text).'.'
array Piece[5] = [own_title ne '' ? own_title : capital(headline), \
    sentence(own_title ne '' && run_name ne '' ? then(headline, detail) : detail), run_name, \
    sentence(then(left_out, remarks)), footnote]
array PieceSize[5] = [19, 13, 13, 12, 11]
space_before(text, i) = i < 2 || text[i:i] eq ' ' ? i : space_before(text, i - 1)
array Line[40]
array LinePiece[40]
array LineBottom[40]
lines = 0; above = 6; below = 6
do for [p = 1:5] {
    rest = clipped(Piece[p], 600)
    most = int(1750 / PieceSize[p])
    while (rest ne '' && lines < 40) {
        cut = strlen(rest) <= most ? strlen(rest) : space_before(rest, most)
        cut = cut < 2 ? most : cut
        lines = lines + 1
        Line[lines] = trim(rest[1:cut]); LinePiece[lines] = p
        rest = cut < strlen(rest) ? trim(rest[cut + 1:]) : ''
        if (p <= 3) { above = above + 1.6 * PieceSize[p] } else { below = below + 1.6 * PieceSize[p] }
        LineBottom[lines] = p <= 3 ? above : below
    }
}

# There are two charts in a row, unless the names in one need more room.
widest = 0
do for [c = 1:charts] { widest = larger(widest, Key[First[c]] eq 'bars' ? Longest[c] : Longest[c] - 25) }
columns = widest > 40 ? 1 : 2
is_wide(c) = columns == 1 || (c % 2 == 1 && c == charts)
legend_columns(c) = int(larger(1, (is_wide(c) ? 160 : 78) / (Longest[c] + 9)))
legend_height(c) = 18 * ((Items[c] + legend_columns(c) - 1) / legend_columns(c))
height_of(c) = Key[First[c]] eq 'bars' ? 100 + 23 * Items[c] : Key[First[c]] eq 'lines' ? 424 + legend_height(c) : 106 + 95 * Items[c]
array Top[entries]
bottom = 0; top = 0
do for [c = 1:charts] {
    if (columns == 1 || c % 2 == 1) { top = bottom }
    Top[c] = top
    bottom = larger(bottom, top + height_of(c))
}

# For a given size, the page is scaled until it fits, and the charts take up what is left.
needed = above + bottom + below + 16
if (!exists('width')) { width = exists('png') ? 1650 : 1100; height = int(needed * width / 1100) }
scale = smaller(width / 1100., height / real(needed))
page_width = width / scale
page_height = height / scale
stretch = bottom > 0 ? 1 + (page_height - needed) / bottom : 1
down(pixels) = 1 - pixels / page_height
across(pixels) = pixels / page_width
if (exists('png')) {
    set terminal pngcairo size width,height noenhanced font 'sans,13' fontscale 0.72 * scale linewidth scale \
        pointscale scale dashlength scale background paper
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

do for [n = 1:lines] {
    p = LinePiece[n]
    set label 9000 + n Line[n] at screen across(16), down(LineBottom[n] - 0.7 * PieceSize[p] + (p > 3 ? page_height - below - 4 : 0)) \
        font ','.PieceSize[p] textcolor rgb (p < 3 ? ink : faint)
}

y_most = NaN
set multiplot
do for [chart = 1:charts] {
    load here.'lib/panel.gp'
    load here.'lib/chart_'.Key[First[chart]].'.gp'
    unset label
    unset arrow
}
if (charts == 0) {
    unset border; unset xtics; unset ytics; unset key
    plot [0:1][0:1] -1
}
unset multiplot
