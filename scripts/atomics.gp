# Atomic additions, spread and contended.
probe = 'atomics'
here = ARG0[1:strlen(ARG0) - strlen(probe.'.gp')]
load here.'common.gp'

headline = 'Atomic additions: local '.answer('local_spread').', global '.answer('global_spread')
detail = 'Contention costs '.answer('local_penalty').' in local memory, and '. \
    answer('global_penalty').' in global memory'

$charts << END
bars: Local memory
  y: Rate
  finding local_spread: spread
  finding local_contended: contended
bars: Global memory
  y: Rate
  finding global_spread: spread
  finding global_contended: contended
bars: One addition after another
  y: Latency
  finding local_latency: local
  finding global_latency: global
END
load here.'page.gp'
