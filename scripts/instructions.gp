# The latency of each operation, in time and in cycles.
probe = 'instructions'
here = ARG0[1:strlen(ARG0) - strlen(probe.'.gp')]
load here.'lib/common.gp'

headline = joined(told('Clock', 'clock'), ', ', part('FP32 latency ', has('fp32_latency_cycles') ? 'fp32_latency_cycles' : 'fp32_latency'))
detail = remark('clock')

$charts << END
bars: Latency in time
  y: Latency
  finding fp32_latency: FP32 multiply-add
  finding fp64_latency: FP64 multiply-add
  finding int_add_latency: integer addition
  finding int_multiply_latency: integer multiplication
  finding transcendental_latency: reciprocal square root
bars: Latency in cycles
  y: Latency
  finding fp32_latency_cycles: FP32 multiply-add
  finding fp64_latency_cycles: FP64 multiply-add
  finding int_add_latency_cycles: integer addition
  finding int_multiply_latency_cycles: integer multiplication
  finding transcendental_latency_cycles: reciprocal square root
END
load here.'lib/page.gp'
