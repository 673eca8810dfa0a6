# The fetch rate of each filter.
probe = 'texture'
here = ARG0[1:strlen(ARG0) - strlen(probe.'.gp')]
load here.'common.gp'

headline = 'Texture fetches: nearest '.answer('nearest').', bilinear '.answer('bilinear')
detail = remark('nearest')
load here.'heading.gp'

side = 'whole'
panel_title = 'Fetches from an image in the cache'
series = 'nearest bilinear'
y_title = 'Rate'
name_room = 0.1
bar_name(r) = Series[r]
bar_remark(r) = ''
load here.'bars.gp'
unset multiplot
