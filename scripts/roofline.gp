# The rate against the arithmetic for each byte, under the roofs of memory and of arithmetic.
probe = 'roofline'
here = ARG0[1:strlen(ARG0) - strlen(probe.'.gp')]
load here.'lib/common.gp'

headline = titled('The ridge', part('', 'balance'), 'balance')
detail = remark('balance')

$charts << END
lines: Arithmetic between reads from memory
  x: Operations for each byte read (FLOP/B)
  x_scale: log
  y: Rate
  y_scale: log
  series sweep: measured
  mark balance: ridge:
  roof arithmetic_roof: the roofs of memory and arithmetic
END
load here.'lib/page.gp'
