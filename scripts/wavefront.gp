# Divergence, beside the staircases.
probe = 'wavefront'
here = ARG0[1:strlen(ARG0) - strlen(probe.'.gp')]
load here.'common.gp'

headline = 'Wavefront size '.answer('size'). \
    (reported('size') ne '' ? ' (driver says '.reported('size').')' : '')
detail = remark('size')
load here.'heading.gp'

panel_title = 'By divergence: '.answer('size_by_divergence')
series = 'divergence'
titles = '""'
baselines = 'all_heavy'
baseline_titles = '"all heavy"'
x_title = 'Work-items in a row that take the same path'
y_title = 'Time, relative to all heavy'
log_x = 1; x_tics = '1, 2, 4, 8, 16, 32, 64, 128, 256'; top = 1
mark = found('size_by_divergence')
mark_text = 'wave of '.answer('size_by_divergence')
load here.'lines.gp'

side = 'right'
panel_title = 'By partly filled groups: '.answer('size_by_staircase'). \
    (count('scalar') ? ' (scalar work '.answer('size_by_scalar_work').')' : '')
series = 'staircase scalar'
titles = count('scalar') ? '"vector work" "scalar work"' : '"" ""'
x_title = 'Work-items in a group'
y_title = 'Time of a group, relative to one item'
log_x = 1; log_y = 2
mark = found('size_by_staircase')
mark_text = 'wave of '.answer('size_by_staircase')
load here.'lines.gp'
unset multiplot
