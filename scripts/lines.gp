# Latency against the spacing of a chase's nodes.
probe = 'lines'
here = ARG0[1:strlen(ARG0) - strlen(probe.'.gp')]
load here.'common.gp'

headline = also(told('Cache line', 'line_size'), part('one fetch ', 'fetch_size'))
detail = told('Reach of the TLB', 'tlb_reach')

$charts << END
lines: More nodes than the cache has lines
  x: Stride (bytes)
  x_scale: log
  y: Latency
  series stride: stride
  mark line_size: line of
lines: A miss, and a second load
  x: Distance between the loads (bytes)
  x_scale: log
  y: Time for both
  series pair: pair
  mark fetch_size: fetch of
lines: The same nodes, spread out
  x: Span
  x_scale: bytes
  y: Latency
  series span: span
  mark tlb_reach: reach of
lines: Nodes with a line each
  x: Nodes
  x_scale: log
  y: Latency
  series nodes: nodes
END
load here.'page.gp'
