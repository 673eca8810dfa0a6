# The rates of triangles, and the tessellator's against its factor.
probe = 'geometry'
here = ARG0[1:strlen(ARG0) - strlen(probe.'.gp')]
load here.'lib/common.gp'

headline = titled('Triangles', also(part('drawn ', 'drawn'), part('culled ', 'culled')), 'drawn')
detail = remark('tessellated')

$charts << END
bars: Triangles of one pixel
  name: triangles
  y: Rate
  finding drawn: drawn
  finding culled: culled
  finding tessellated: tessellated
lines: The tessellator
  x: Tessellation factor
  x_scale: log
  y: Rate
  series tessellated: square patches
END
load here.'lib/page.gp'
