# The rate of each kernel shape, in both precisions, on one scale.
probe = 'fp64'
here = ARG0[1:strlen(ARG0) - strlen(probe.'.gp')]
load here.'common.gp'

headline = 'FP32 '.answer('fp32_rate').', FP64 '.answer('fp64_rate')
detail = joined('FP32 over FP64 '.answer('ratio'), ': ', remark('ratio'))
load here.'heading.gp'

y_title = 'Rate'
name_room = 0.22
bar_name(r) = Note[r] ne '' ? Note[r] : sprintf('shape %g', X[r])
bar_remark(r) = Y[r] == found(Series[r].'_rate') ? '(peak)' : ''

panel_title = 'Single precision'
series = 'fp32'
load here.'bars.gp'

side = 'right'
panel_title = 'Double precision'
series = 'fp64'
top = y_most
load here.'bars.gp'
unset multiplot
