# Local memory's bandwidth for each access size, and its time against stride.
probe = 'lds'
here = ARG0[1:strlen(ARG0) - strlen(probe.'.gp')]
load here.'common.gp'

headline = 'Local memory: read '.answer('read_bandwidth').', write '.answer('write_bandwidth'). \
    ', latency '.answer('latency')
detail = !known(found('banks')) ? joined('Banks '.answer('banks'), ': ', remark('banks')) : \
    joined(answer('banks').' banks, worst conflict '. \
    (remark('conflict_penalty')[1:8] eq 'at least' ? 'at least ' : '').answer('conflict_penalty'), ', ', \
    !known(found('broadcast')) ? '' : found('broadcast') != 0 ? 'with broadcast' : 'no broadcast')
load here.'heading.gp'

panel_title = 'Bandwidth of the whole device'
series = 'read write'
y_title = 'Bandwidth'
name_room = 0.095
bar_name(r) = sprintf('%s, %g B', Series[r], X[r])
bar_remark(r) = ''
load here.'bars.gp'

side = 'right'
panel_title = 'Bank conflicts'
series = 'stride'
titles = '""'
x_title = 'Stride between work-items (4-byte words)'
y_title = 'Time, relative to stride 1'
log_x = 1; log_y = 2; top = 4
mark = found('banks')
mark_text = answer('banks').' banks'
load here.'lines.gp'
unset multiplot
