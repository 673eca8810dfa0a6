# Intersection tests in portable code, and in hardware.
probe = 'ray'
here = ARG0[1:strlen(ARG0) - strlen(probe.'.gp')]
load here.'common.gp'

headline = 'Ray-box '.answer('box').', ray-triangle '.answer('triangle')
detail = 'In hardware: box '.answer('hardware_box').', triangle '.answer('hardware_triangle')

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
load here.'page.gp'
