# Time against the side of each pattern, under moving triangles, and against the triangles' size.
probe = 'pixels'
here = ARG0[1:strlen(ARG0) - strlen(probe.'.gp')]
load here.'lib/common.gp'

headline = told('Pixels in a wave', 'wave_size')
detail = remark('wave_size')

$charts << END
lines: A wave's footprint, under one large triangle
  name: footprint
  x: Side of the pattern (pixels)
  x_scale: log
  y: Time, relative to all heavy
  y_reaches: 1
  series columns: columns
  series rows: rows
  series checkers: checkerboard
  baseline all_heavy: all heavy
  mark wave_width: width
  mark wave_height: height
lines: Columns under moving triangles, beside a model
  x: Column width (pixels)
  x_scale: log
  y: Time, relative to all heavy
  y_reaches: 1
  series triangles: measured
  baseline branch_free: no branch
  model 4: model: waves 4 pixels wide
  model 8: model: waves 8 pixels wide
  model 16: model: waves 16 pixels wide
lines: What small triangles cost
  x: Pixels in each triangle
  x_scale: log
  y: Relative time for each pixel
  y_reaches: 1
  series sizes: every pixel heavy
  baseline triangles_heavy: triangles of 512
END
load here.'lib/page.gp'
