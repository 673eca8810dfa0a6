# Intersection tests in portable code, and in hardware.
probe = 'ray'
here = ARG0[1:strlen(ARG0) - strlen(probe.'.gp')]
load here.'lib/common.gp'

headline = titled('Intersection tests', also(part('boxes ', 'box'), part('triangles ', 'triangle')), 'box')
detail = titled('In hardware', also(part('boxes ', 'hardware_box'), part('triangles ', 'hardware_triangle')), 'hardware_box')

$charts << END
bars: Ray-box tests
  y: Rate
  finding box: portable
  finding hardware_box: hardware
bars: Ray-triangle tests
  y: Rate
  finding triangle: portable
  finding hardware_triangle: hardware
END
load here.'lib/page.gp'
