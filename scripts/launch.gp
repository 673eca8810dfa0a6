# The cost of a launch, and of a compilation.
probe = 'launch'
here = ARG0[1:strlen(ARG0) - strlen(probe.'.gp')]
load here.'lib/common.gp'

headline = told('Launch round trip', 'round_trip')
detail = then(part('Launched back to back, kernels run at ', 'rate'), part('A small kernel compiles in ', 'compile_time'))

$charts << END
bars: One launch
  y: Time
  finding round_trip: round trip
  series back_to_back: back to back
bars: Building and first launch
  y: Time
  finding compile_time: small kernel
END
load here.'lib/page.gp'
