# Divergence, beside the staircases.
probe = 'wavefront'
here = ARG0[1:strlen(ARG0) - strlen(probe.'.gp')]
load here.'lib/common.gp'

headline = told('Wavefront size', 'size'). \
    (reported('size') ne '' ? ' (driver says '.reported('size').')' : '')
detail = remark('size')

$charts << END
lines: By divergence
  x: Work-items in a row that take the same path
  x_scale: log
  y: Time, relative to all heavy
  y_reaches: 1
  series divergence: columns
  baseline all_heavy: all heavy
  mark size_by_divergence: wave of
lines: By partly filled groups
  name: groups
  x: Work-items in a group
  x_scale: log
  y: Time of a group, relative to one item
  y_scale: log
  series staircase: vector work
  series scalar: scalar work
  mark size_by_staircase: wave of
  mark size_by_scalar_work: scalar work gives
END
load here.'lib/page.gp'
