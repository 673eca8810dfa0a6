# The best shape of each kind of arithmetic.
probe = 'peak'
here = ARG0[1:strlen(ARG0) - strlen(probe.'.gp')]
load here.'common.gp'

headline = 'FP32 '.answer('fp32').', FP64 '.answer('fp64').', INT32 '.answer('int32')
detail = 'FP16 '.answer('fp16').'. fma over mad '.answer('fma_over_mad')

$charts << END
bars: Floating-point multiply-adds
  y: Rate
  finding fp32: FP32
  series fp32_mad: FP32, mad
  series fp32_fma: FP32, fma
  finding fp64: FP64
  finding fp16: FP16
  finding fp16_scalar: FP16, scalar
  finding fp16_packed: FP16, packed
bars: Integers and functions
  y: Rate
  finding int8: 8-bit integers
  finding int16: 16-bit integers
  finding int24: 24-bit integers
  finding int32: 32-bit integers
  finding int64: 64-bit integers
  finding int8_dot: dot products
  series int8_dot_portable: portable dot products
  finding divide: division
  finding sqrt: square root
  finding exp2: native exp2
  finding cos: native cosine
END
load here.'page.gp'
