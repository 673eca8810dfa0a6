# Intersection tests in portable code, and in hardware.
probe = 'ray'
here = ARG0[1:strlen(ARG0) - strlen(probe.'.gp')]
load here.'common.gp'

headline = 'Ray-box '.answer('box').', ray-triangle '.answer('triangle')
detail = 'In hardware: box '.answer('hardware_box').', triangle '.answer('hardware_triangle')
load here.'heading.gp'

y_title = 'Rate'
name_room = 0.1
bar_name(r) = Series[r][1:8] eq 'hardware' ? 'hardware' : 'portable'
bar_remark(r) = ''

panel_title = 'Ray-box tests'
series = 'box hardware_box'
load here.'bars.gp'

side = 'right'
panel_title = 'Ray-triangle tests'
series = 'triangle hardware_triangle'
load here.'bars.gp'
unset multiplot
