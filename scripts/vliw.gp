# Rate against independent chains, and for each mix of vector widths.
probe = 'vliw'
here = ARG0[1:strlen(ARG0) - strlen(probe.'.gp')]
load here.'lib/common.gp'

headline = told('Issue width', 'width')
detail = remark('width')

$charts << END
lines: Rate against independent work
  name: rates
  x: Independent operations in each work-item
  y: Rate
  series chains: multiply-adds, x = x·a + b
  series accumulate: accumulating, x = y·a + x
  series transcendental: beside a reciprocal root
  series vector: one vector, 1 to 16 wide
  mark width: width of
  mark chains_to_saturate: peak from
bars: How much of the best rate each vector width reaches
  y: Utilisation
  y_reaches: 100
  finding utilisation_1d: float (1D)
  finding utilisation_2d: float2 (2D)
  finding utilisation_3d: three floats (3D)
  finding utilisation_4d: float4 (4D)
  finding utilisation_1d_4d: 1D beside 4D
  finding utilisation_2d_3d: 2D beside 3D
  finding utilisation_15_items: the 15-operation example
END
load here.'lib/page.gp'
