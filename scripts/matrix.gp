# Matrix instructions beside vector arithmetic.
probe = 'matrix'
here = ARG0[1:strlen(ARG0) - strlen(probe.'.gp')]
load here.'common.gp'

headline = 'Matrices: FP16 '.answer('fp16_rate').', INT8 '.answer('int8_rate')
detail = 'BF16 '.answer('bf16_rate').', FP8 '.answer('fp8_rate'). \
    '. Over vector arithmetic: FP16 '.answer('fp16_multiple').', INT8 '.answer('int8_multiple')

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
load here.'page.gp'
