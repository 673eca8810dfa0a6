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
load here.'lib/page.gp'
