# Bandwidth against working set, and against stride.
probe = 'bandwidth'
here = ARG0[1:strlen(ARG0) - strlen(probe.'.gp')]
load here.'lib/common.gp'

headline = titled('Memory', also(also(part('read ', 'read'), part('write ', 'write')), part('copy ', 'copy')), 'read')
detail = then(part('The level 1 cache reads ', 'level1_read'), part('The widest stride costs ', 'stride_penalty'))

$charts << END
lines: Caches and memory
  name: caches
  x: Working set
  x_scale: bytes
  y: Bandwidth
  series read: read
  series write: write
  series copy: copy
bars: Memory
  name: memory
  y: Bandwidth
  finding read: read
  finding write: write
  finding copy: copy
lines: Strided reads of single words
  x: Stride (bytes)
  x_scale: log
  y: Useful bandwidth
  series stride: reads
lines: Reading memory with few groups
  x: Work-groups
  x_scale: log
  y: Bandwidth
  series groups: reads
  mark groups_to_saturate: saturated at
END
load here.'lib/page.gp'
