# Matrix instructions beside vector arithmetic.
probe = 'matrix'
here = ARG0[1:strlen(ARG0) - strlen(probe.'.gp')]
load here.'common.gp'

headline = 'Matrices: FP16 '.answer('fp16_rate').', INT8 '.answer('int8_rate')
detail = 'Over vector arithmetic: FP16 '.answer('fp16_multiple').', INT8 '.answer('int8_multiple')
load here.'heading.gp'

y_title = 'Rate'
name_room = 0.16
bar_name(r) = Series[r][1:6] eq 'vector' ? 'vectors' : Note[r] ne '' ? Note[r] : 'matrices'
bar_remark(r) = ''

panel_title = 'FP16'
series = 'fp16 vector_fp16'
load here.'bars.gp'

side = 'right'
panel_title = 'INT8'
series = 'int8 vector_int8'
load here.'bars.gp'
unset multiplot
