# Time against column width: in linear order, and for each grouping of pixels.
probe = 'branch'
here = ARG0[1:strlen(ARG0) - strlen(probe.'.gp')]
load here.'common.gp'

headline = 'Branch granularity '.answer('granularity')
detail = joined(remark('granularity'), '. ', \
    known(found('overhead')) ? 'A uniform branch takes '.answer('overhead').' the time of none' : '')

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
  x: Column width (pixels)
  x_scale: log
  y: Time, relative to all heavy
  y_reaches: 1
  series tile_4x4: 4×4 tiles
  series tile_8x4: 8×4 tiles
  series tile_4x8: 4×8 tiles
  series tile_8x8: 8×8 tiles
  series triangles: moving triangles
END
load here.'page.gp'
