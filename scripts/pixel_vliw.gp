# Rate against independent chains, in a pixel shader.
probe = 'pixel_vliw'
here = ARG0[1:strlen(ARG0) - strlen(probe.'.gp')]
load here.'lib/common.gp'

headline = told('Issue width in a pixel shader', 'width')
detail = remark('width')

$charts << END
lines: Rate against independent work
  name: rates
  x: Independent operations in each pixel
  y: Rate
  series chains: multiply-adds, x = x·a + b
  series accumulate: accumulating, x = y·a + x
  series transcendental: beside a reciprocal root
  series long_loop: in a longer loop
  mark width: width of
END
load here.'lib/page.gp'
