# The rate of a copy against its size, in each direction.
probe = 'transfer'
here = ARG0[1:strlen(ARG0) - strlen(probe.'.gp')]
load here.'lib/common.gp'

headline = titled('Copies', also(part('host to device ', 'host_to_device'), part('device to host ', 'device_to_host')), 'host_to_device')
detail = then(part('Both ways at once, they reach ', 'duplex'), part('A kernel reads host memory in place at ', 'in_place'))

$charts << END
lines: Host to device
  name: to_device
  x: Size of one copy
  x_scale: bytes
  y: Bandwidth
  series pageable_to_device: pageable
  series pinned_to_device: pinned
lines: Device to host
  name: to_host
  x: Size of one copy
  x_scale: bytes
  y: Bandwidth
  series device_to_pageable: pageable
  series device_to_pinned: pinned
END
load here.'lib/page.gp'
