# Latency against the spacing of a chase's nodes.
probe = 'lines'
here = ARG0[1:strlen(ARG0) - strlen(probe.'.gp')]
load here.'common.gp'

headline = 'Cache line '.answer('line_size').', one fetch '.answer('fetch_size')
detail = 'Reach of the TLB: '.answer('tlb_reach')

$charts << END
lines: Nodes with a line each
  x: Nodes
  x_scale: log
  y: Latency
  series nodes: nodes
lines: More nodes than the cache has lines
  x: Stride (bytes)
  x_scale: log
  y: Latency
  series stride: stride
  mark line_size: line:
lines: A miss, and a second load
  x: Distance between the loads (bytes)
  x_scale: log
  y: Time for both
  series pair: pair
  mark fetch_size: fetch:
lines: The same nodes, spread out
  x: Span
  x_scale: bytes
  y: Latency
  series span: span
  mark tlb_reach:
END
load here.'page.gp'
