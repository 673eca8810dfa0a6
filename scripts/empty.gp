# Says why a chart has nothing to draw.
why = 'not measured'
do for [r = 2:rows] { if (listed(series, Series[r])) { why = joined(Status[r], ': ', Note[r]) } }
do for [f = 2:findings] { if (entry_of('finding', Finding[f])) { why = joined(Verdict[f], ': ', Remark[f]) } }
set label 99 clipped(why, 66) at screen panel_left + 0.015, down(panel_top + 45) textcolor rgb faint
unset border; unset xtics; unset ytics; unset grid; unset xlabel; unset key
plot [0:1][0:1] -1
