# The fill rate of each format, opaque and blended.
probe = 'fill'
here = ARG0[1:strlen(ARG0) - strlen(probe.'.gp')]
load here.'lib/common.gp'

headline = titled('Fill rate', also(part('opaque ', 'rgba8'), part('blended ', 'rgba8_blended')), 'rgba8')
detail = remark('rgba8')

$charts << END
bars: Layers that cover the screen
  y: Rate
  finding rgba8: 8-bit colour
  finding rgba8_blended: 8-bit, blended
  finding rgba16f: FP16 colour
  finding rgba16f_blended: FP16, blended
  finding rgba32f: FP32 colour
  finding rgba32f_blended: FP32, blended
  finding depth_only: depth alone
END
load here.'lib/page.gp'
