# Atomic additions, spread and contended.
probe = 'atomics'
here = ARG0[1:strlen(ARG0) - strlen(probe.'.gp')]
load here.'common.gp'

headline = 'Atomic additions: local '.answer('local_spread').', global '.answer('global_spread')
detail = 'Contention costs '.answer('local_penalty').' in local memory, and '. \
    answer('global_penalty').' in global memory'
load here.'heading.gp'

y_title = 'Rate'
name_room = 0.1
bar_name(r) = Series[r][strstrt(Series[r], '_') + 1:]
bar_remark(r) = ''

panel_title = 'Local memory'
series = 'local_spread local_contended'
load here.'bars.gp'

side = 'right'
panel_title = 'Global memory'
series = 'global_spread global_contended'
load here.'bars.gp'
unset multiplot
