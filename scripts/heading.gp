# Opens the page. Reads `headline`, the answer, and `detail`, a line that qualifies it.
set label 101 clipped(headline, 90) at screen 0.015, 0.955 font ',19' textcolor rgb ink
set label 102 clipped(detail, 135) at screen 0.015, 0.905 textcolor rgb ink
set label 103 clipped(subject, 135) at screen 0.015, 0.865 textcolor rgb faint
lost = int(sum [r = 2:rows] (Status[r] eq 'failed' || Status[r] eq 'inconclusive'))
set label 104 'waveprobe '.probe.'. With 95% intervals where known. Hollow or pale: noisy.'. \
    (lost ? sprintf(' Left out: %d failed or inconclusive point(s).', lost) : '') \
    at screen 0.015, 0.022 font ',11' textcolor rgb faint
set multiplot
