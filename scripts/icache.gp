# The rate against the length of a loop, with the end of each level marked.
probe = 'icache'
here = ARG0[1:strlen(ARG0) - strlen(probe.'.gp')]
load here.'lib/common.gp'

headline = titled('First instruction cache', part('', 'level1_size'), 'level1_size')
detail = remark('level1_size')

$charts << END
lines: One wave of independent instructions
  x: Instructions in the loop
  x_scale: log
  y: Rate
  series loop: rate
  mark level1_size:
  mark level2_size:
  mark level3_size:
END
load here.'lib/page.gp'
