# The rate of a copy against its size, in each direction.
probe = 'transfer'
here = ARG0[1:strlen(ARG0) - strlen(probe.'.gp')]
load here.'common.gp'

headline = 'Host to device '.answer('host_to_device').', device to host '.answer('device_to_host')
detail = 'Both ways at once '.answer('duplex').'. Read in place by a kernel '.answer('in_place')
load here.'heading.gp'

titles = 'pageable pinned'
x_title = 'Size of one copy'
y_title = 'Bandwidth'

panel_title = 'Host to device'
series = 'pageable_to_device pinned_to_device'
log_x = 1; x_in_bytes = 1
load here.'lines.gp'

side = 'right'
panel_title = 'Device to host'
series = 'device_to_pageable device_to_pinned'
log_x = 1; x_in_bytes = 1
load here.'lines.gp'
unset multiplot
