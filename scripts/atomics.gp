# Atomic additions, spread and contended.
probe = 'atomics'
here = ARG0[1:strlen(ARG0) - strlen(probe.'.gp')]
load here.'lib/common.gp'

headline = titled('Atomic additions', also(part('local ', 'local_spread'), part('global ', 'global_spread')), 'global_spread')
detail = then(part('In local memory, contention costs ', 'local_penalty'), \
    part('In global memory, contention costs ', 'global_penalty'))

$charts << END
bars: Local memory
  y: Rate
  finding local_spread: spread over many addresses
  finding local_contended: all on one address
bars: Global memory
  y: Rate
  finding global_spread: spread over many addresses
  finding global_contended: all on one address
bars: One addition after another
  y: Latency
  finding local_latency: local memory
  finding global_latency: global memory
END
load here.'lib/page.gp'
