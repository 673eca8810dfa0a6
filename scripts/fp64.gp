# The rate of each kernel shape, in both precisions, on one scale.
probe = 'fp64'
here = ARG0[1:strlen(ARG0) - strlen(probe.'.gp')]
load here.'common.gp'

headline = 'FP32 '.answer('fp32_rate').', FP64 '.answer('fp64_rate')
detail = joined('FP32 over FP64 '.answer('ratio'), ': ', remark('ratio'))

$charts << END
bars: Single precision
  y: Rate
  series fp32: {note} (#{x})
bars: Double precision
  y: Rate
  y_scale: as before
  series fp64: {note} (#{x})
END
load here.'page.gp'
