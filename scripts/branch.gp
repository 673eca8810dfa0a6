# Time against column width: in linear order, for each grouping of pixels, and beside a model.
probe = 'branch'
here = ARG0[1:strlen(ARG0) - strlen(probe.'.gp')]
load here.'lib/common.gp'

headline = told('Branch granularity', 'granularity')
detail = then(remark('granularity'), has('overhead') ? 'A uniform branch takes '.answer('overhead').' the time of none' : '')

$charts << END
lines: Pixels in linear order
  x: Column width (pixels)
  x_scale: log
  y: Time, relative to all heavy
  y_reaches: 1
  series linear: linear order
  baseline all_heavy: all heavy
  baseline branch_free: no branch
  baseline all_light: all light
  mark granularity: granularity
lines: Pixels grouped as a rasteriser would
  name: tiles
  x: Column width (pixels)
  x_scale: log
  y: Time, relative to all heavy
  y_reaches: 1
  series tile_4x4: 4×4 tiles
  series tile_8x4: 8×4 tiles
  series tile_4x8: 4×8 tiles
  series tile_8x8: 8×8 tiles
  series triangles: moving triangles
lines: Measured, beside what a model of waves predicts
  name: model
  x: Column width (pixels)
  x_scale: log
  y: Time, relative to all heavy
  y_reaches: 1
  series linear: measured
  model 16: model: waves of 16
  model 32: model: waves of 32
  model 64: model: waves of 64
END
load here.'lib/page.gp'
