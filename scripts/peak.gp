# The best shape of each kind of arithmetic.
probe = 'peak'
here = ARG0[1:strlen(ARG0) - strlen(probe.'.gp')]
load here.'lib/common.gp'

headline = titled('Peak rates', also(also(part('FP32 ', 'fp32'), part('FP64 ', 'fp64')), part('INT32 ', 'int32')), 'fp32')
detail = then(part('FP16 reaches ', 'fp16'), has('fma_over_mad') ? 'In FP32, fma runs at '.answer('fma_over_mad').' the rate of mad' : '')

$charts << END
bars: Floating-point multiply-adds
  name: floats
  y: Rate
  finding fp32: FP32
  series fp32_mad: FP32, mad
  series fp32_fma: FP32, fma
  finding fp64: FP64
  finding fp16: FP16
  finding fp16_scalar: FP16, scalar
  finding fp16_packed: FP16, packed
bars: Integer multiply-adds
  name: integers
  y: Rate
  finding int8: 8-bit integers
  finding int16: 16-bit integers
  finding int24: 24-bit integers
  finding int32: 32-bit integers
  finding int64: 64-bit integers
bars: 8-bit dot products
  y: Rate
  finding int8_dot: the fastest way
  series int8_dot_portable: portable code
bars: Division and functions
  name: functions
  y: Rate
  finding divide: division
  finding sqrt: square root
  finding exp2: native exp2
  finding cos: native cosine
END
load here.'lib/page.gp'
