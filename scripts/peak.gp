# The best shape of each kind of arithmetic.
probe = 'peak'
here = ARG0[1:strlen(ARG0) - strlen(probe.'.gp')]
load here.'common.gp'

headline = 'FP32 '.answer('fp32').', FP64 '.answer('fp64').', INT32 '.answer('int32')
detail = 'FP16 '.answer('fp16').'. fma over mad '.answer('fma_over_mad')
load here.'heading.gp'

y_title = 'Rate'
name_room = 0.1
bar_name(r) = Series[r] eq 'int8_dot_portable' ? 'portable dot' : Series[r]
bar_remark(r) = ''

panel_title = 'Floating-point multiply-adds'
series = 'fp32 fp32_mad fp32_fma fp64 fp16_scalar fp16_packed'
best_only = 1
load here.'bars.gp'

side = 'right'
panel_title = 'Integers and functions'
series = 'int8 int16 int24 int32 int64 int8_dot int8_dot_portable divide sqrt exp2 cos'
best_only = 1
load here.'bars.gp'
unset multiplot
