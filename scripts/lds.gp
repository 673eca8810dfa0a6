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

$charts << END
bars: Bandwidth of the whole device
  y: Bandwidth
  series read: read, {x} B
  series write: write, {x} B
lines: Bank conflicts
  x: Stride between work-items (4-byte words)
  x_scale: log
  y: Time, relative to stride 1
  y_scale: log
  y_reaches: 4
  series stride: reads
  mark banks: banks:
END
load here.'page.gp'
