# Bandwidth against working set, and against stride.
probe = 'bandwidth'
here = ARG0[1:strlen(ARG0) - strlen(probe.'.gp')]
load here.'common.gp'

headline = 'Memory: read '.answer('read').', write '.answer('write').', copy '.answer('copy')
detail = 'Level 1 read '.answer('level1_read').'. The widest stride costs '.answer('stride_penalty')
load here.'heading.gp'

panel_title = 'Caches and memory'
series = 'read write copy'
titles = series
x_title = 'Working set'
y_title = 'Bandwidth'
log_x = 1; x_in_bytes = 1
load here.'lines.gp'

side = 'right'
panel_title = 'Strided reads of single words'
series = 'stride'
titles = '""'
x_title = 'Stride (bytes)'
y_title = 'Useful bandwidth'
log_x = 1
load here.'lines.gp'
unset multiplot
