# Time against the length of a run of vertices.
probe = 'vertices'
here = ARG0[1:strlen(ARG0) - strlen(probe.'.gp')]
load here.'lib/common.gp'

headline = told('Branch granularity of vertices', 'granularity')
detail = remark('granularity')

$charts << END
lines: Runs of costly and cheap vertices
  x: Vertices in a row that take the same path
  x_scale: log
  y: Time, relative to all heavy
  y_reaches: 1
  series runs: runs
  baseline all_heavy: all heavy
  mark granularity: granularity
END
load here.'lib/page.gp'
