# The rate of each kernel shape, in both precisions, on one scale.
probe = 'fp64'
here = ARG0[1:strlen(ARG0) - strlen(probe.'.gp')]
load here.'lib/common.gp'

headline = titled('Peak rates', also(part('FP32 ', 'fp32_rate'), part('FP64 ', 'fp64_rate')), 'fp32_rate')
detail = then(told('FP32 over FP64', 'ratio'), remark('ratio'))

$charts << END
bars: The fastest kernel in each precision
  y: Rate
  finding fp32_rate: FP32
  finding fp64_rate: FP64
bars: Single precision
  in_overlays: no
  y: Rate
  series fp32: shape {x}: {note}
bars: Double precision
  in_overlays: no
  y: Rate
  y_scale: as before
  series fp64: shape {x}: {note}
END
load here.'lib/page.gp'
