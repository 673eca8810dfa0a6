# Time against column width: in linear order, and for each grouping of pixels.
probe = 'branch'
here = ARG0[1:strlen(ARG0) - strlen(probe.'.gp')]
load here.'common.gp'

headline = 'Branch granularity '.answer('granularity')
detail = joined(remark('granularity'), '. ', \
    known(found('overhead')) ? 'A uniform branch takes '.answer('overhead').' the time of none' : '')
load here.'heading.gp'

widths = '1, 2, 4, 8, 16, 32, 64, 128, 256'
panel_title = 'Pixels in linear order'
series = 'linear'
titles = '""'
baselines = 'all_heavy branch_free all_light'
baseline_titles = '"all heavy" "no branch" "all light"'
x_title = 'Column width (pixels)'
y_title = 'Time, relative to all heavy'
log_x = 1; x_tics = widths; top = 1
mark = found('granularity')
mark_text = 'granularity '.answer('granularity')
load here.'lines.gp'

side = 'right'
panel_title = 'Pixels grouped as a rasteriser would'
series = 'tile_4x4 tile_8x4 tile_4x8 tile_8x8 triangles'
titles = '"4×4 tiles" "8×4 tiles" "4×8 tiles" "8×8 tiles" "moving triangles"'
log_x = 1; x_tics = widths; top = 1
load here.'lines.gp'
unset multiplot
