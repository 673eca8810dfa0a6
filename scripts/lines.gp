# Latency against the spacing of a chase's nodes.
probe = 'lines'
here = ARG0[1:strlen(ARG0) - strlen(probe.'.gp')]
load here.'lib/common.gp'

headline = also(told('Cache line', 'line_size'), part('one fetch ', 'fetch_size'))
detail = told('Reach of the TLB', 'tlb_reach')

$charts << END
lines: Loads at a growing stride, which miss once each has its own line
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
lines: The same loads, spread over more pages
  x: Span of memory
  x_scale: bytes
  y: Latency
  series span: span
  mark tlb_reach: reach of
lines: Loads from more and more lines
  x: Lines that are loaded from
  x_scale: log
  y: Latency
  series nodes: nodes
END
load here.'lib/page.gp'
