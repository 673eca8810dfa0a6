# Local memory's time against stride, and its bandwidth for each access size.
probe = 'lds'
here = ARG0[1:strlen(ARG0) - strlen(probe.'.gp')]
load here.'lib/common.gp'

headline = titled('Local memory', also(also(part('read ', 'read_bandwidth'), part('write ', 'write_bandwidth')), \
    part('latency ', 'latency')), 'read_bandwidth')
if (!has('read_bandwidth') && !has('write_bandwidth') && !has('latency')) { headline = told('Local memory banks', 'banks') }
is_least = remark('conflict_penalty')[1:8] eq 'at least' && answer('conflict_penalty')[1:8] ne 'at least'
conflict = part(is_least ? 'worst conflict at least ' : 'worst conflict ', 'conflict_penalty')
detail = !has('banks') ? then(told('Banks', 'banks'), remark('banks')) : also(also(answer('banks').' banks', conflict), \
    !has('broadcast') ? '' : found('broadcast') != 0 ? 'with broadcast' : 'no broadcast')

$charts << END
lines: Bank conflicts
  x: Stride between work-items (4-byte words)
  x_scale: log
  y: Time, relative to stride 1
  y_scale: log
  y_reaches: 4
  series stride: reads
  line_through: powers of two
  mark banks: banks:
bars: Bandwidth of the whole device
  y: Bandwidth
  series read: reads of {x} bytes
  series write: writes of {x} bytes
END
load here.'lib/page.gp'
