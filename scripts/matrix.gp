# Matrix instructions beside vector arithmetic.
probe = 'matrix'
here = ARG0[1:strlen(ARG0) - strlen(probe.'.gp')]
load here.'lib/common.gp'

headline = titled('Matrices', also(part('FP16 ', 'fp16_rate'), part('INT8 ', 'int8_rate')), 'fp16_rate')
gains = also(part('FP16 ', 'fp16_multiple'), part('INT8 ', 'int8_multiple'))
detail = then(also(part('BF16 ', 'bf16_rate'), part('FP8 ', 'fp8_rate')), gains ne '' ? 'The gain over vector arithmetic is '.gains : '')

$charts << END
bars: FP16
  y: Rate
  series fp16: {note} matrices
  series vector_fp16: vectors
bars: INT8
  y: Rate
  series int8: {note} matrices
  series vector_int8: vectors
bars: BF16
  y: Rate
  series bf16: {note} matrices
bars: FP8
  y: Rate
  series fp8: {note}
END
load here.'lib/page.gp'
