# Latency against working set, with the end of each level marked.
probe = 'latency'
here = ARG0[1:strlen(ARG0) - strlen(probe.'.gp')]
load here.'lib/common.gp'

cache(n) = has('level'.n.'_size') ? joined(part('level '.n.' of ', 'level'.n.'_size'), ' ', part('at ', 'level'.n.'_latency')) : \
    part('level '.n.' at ', 'level'.n.'_latency')
headline = titled('Caches', also(cache(1), cache(2)), 'level1_size')
detail = then(then(also(cache(3), cache(4)), told('Memory latency', 'memory_latency')), remark('memory_latency'))

$charts << END
lines: A random pointer chase
  name: paths
  x: Working set
  x_scale: bytes
  y: Latency
  y_scale: log
  series global: global memory
  series scalar: scalar path
  series constant: constant memory
  series spread: an eleventh of the set, over all of its pages
  series awake: just after heavy reading
  mark level1_size:
  mark level2_size:
  mark level3_size:
  mark level4_size:
END

# The curve's flat stretches are named, as host/report/plot/overlay.c names them for several runs.
set print $charts append
do for [n = 1:4] {
    size = has('level'.n.'_size') ? replaced(answer('level'.n.'_size'), ' to ', '–') : ''
    name = 'level'.n.'_latency'
    if (has(name)) { print sprintf('level global: %.9g L%d %s', found(name), n, also(size, answer(name))) }
}
if (has('memory_latency')) { print sprintf('level global: %.9g memory %s', found('memory_latency'), answer('memory_latency')) }
unset print
load here.'lib/page.gp'
