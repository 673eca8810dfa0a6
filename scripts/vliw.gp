# Rate against independent chains, and for each mix of vector widths.
probe = 'vliw'
here = ARG0[1:strlen(ARG0) - strlen(probe.'.gp')]
load here.'common.gp'

headline = told('Issue width', 'width')
detail = remark('width')

$charts << END
lines: Rate against independent work
  x: Independent operations in each work-item
  y: Rate
  series chains: x = x·a + b
  series accumulate: x = y·a + x
  series transcendental: beside rsqrt
  series vector: 1D to 16D
  mark width: width of
  mark chains_to_saturate: peak from
bars: Each vector width and mix
  y: Utilisation
  y_reaches: 100
  finding utilisation_1d: 1D
  finding utilisation_2d: 2D
  finding utilisation_3d: 3D
  finding utilisation_4d: 4D
  finding utilisation_1d_4d: 1D+4D
  finding utilisation_2d_3d: 2D+3D
  finding utilisation_15_items: 15 items
END
load here.'page.gp'
