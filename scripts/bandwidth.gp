# Bandwidth against working set, and against stride.
probe = 'bandwidth'
here = ARG0[1:strlen(ARG0) - strlen(probe.'.gp')]
load here.'common.gp'

headline = 'Memory: read '.answer('read').', write '.answer('write').', copy '.answer('copy')
detail = 'Level 1 read '.answer('level1_read').'. The widest stride costs '.answer('stride_penalty')

$charts << END
lines: Caches and memory
  x: Working set
  x_scale: bytes
  y: Bandwidth
  series read: read
  series write: write
  series copy: copy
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
  mark groups_to_saturate: saturated:
END
load here.'page.gp'
