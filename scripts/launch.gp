# The cost of a launch, and of a compilation.
probe = 'launch'
here = ARG0[1:strlen(ARG0) - strlen(probe.'.gp')]
load here.'common.gp'

headline = 'Launch round trip '.answer('round_trip')
detail = 'Back to back '.answer('rate').'. Compiling a small kernel '.answer('compile_time')
load here.'heading.gp'

y_title = 'Time'
name_room = 0.11
bar_name(r) = Series[r] eq 'round_trip' ? 'round trip' : Series[r] eq 'compile' ? 'small kernel' : 'back to back'
bar_remark(r) = ''

panel_title = 'One launch'
series = 'round_trip back_to_back'
load here.'bars.gp'

side = 'right'
panel_title = 'Building and first launch'
series = 'compile'
load here.'bars.gp'
unset multiplot
