# The rate over time, beside the clock, power and temperature.
probe = 'sustained'
here = ARG0[1:strlen(ARG0) - strlen(probe.'.gp')]
load here.'common.gp'

headline = 'Throttled: '.answer('throttled'). \
    (known(found('throttled_after')) ? ', after '.answer('throttled_after') : '')
detail = joined('From '.answer('start_rate').' to '.answer('end_rate'), ': ', remark('throttled'))
load here.'heading.gp'

x_title = 'Time (s)'

panel_title = 'Multiply-adds of random numbers'
series = 'rate'
titles = '""'
y_title = 'Rate'
marks = 'throttled_after'
load here.'lines.gp'

side = 'right'
panel_title = 'Sensors'
series = 'clock power temperature'
titles = '"clock (MHz)" "power (W)" "temperature (°C)"'
y_title = 'Reading'
do for [r = 2:rows] { Unit[r] = '' }
log_y = 2
load here.'lines.gp'
unset multiplot
