# Latency against working set, with the end of each level marked.
probe = 'latency'
here = ARG0[1:strlen(ARG0) - strlen(probe.'.gp')]
load here.'common.gp'

headline = 'Level 1 '.answer('level1_size').' at '.answer('level1_latency'). \
    ', level 2 '.answer('level2_size').' at '.answer('level2_latency')
detail = joined('Memory '.answer('memory_latency'), ': ', remark('memory_latency'))

$charts << END
lines: A random pointer chase
  x: Working set
  x_scale: bytes
  y: Latency
  y_scale: log
  series global: global
  series scalar: scalar path
  series constant: constant
  series awake: memory awake
  mark level1_size:
  mark level2_size:
  mark level3_size:
  mark level4_size:
END
load here.'page.gp'
