# Rate against independent chains, and for each mix of vector widths.
probe = 'vliw'
here = ARG0[1:strlen(ARG0) - strlen(probe.'.gp')]
load here.'common.gp'

headline = 'Issue width '.answer('width')
detail = remark('width')
load here.'heading.gp'

panel_title = 'Rate against independent work'
series = 'chains accumulate transcendental'
titles = '"x = x·a + b" "x = y·a + x" "beside rsqrt"'
x_title = 'Independent chains in each work-item'
y_title = 'Rate'
x_tics = '1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 16'
mark = known(found('width')) ? found('width') : found('chains_to_saturate')
mark_text = known(found('width')) ? 'width '.answer('width') : \
    'peak from '.answer('chains_to_saturate')
load here.'lines.gp'

side = 'right'
panel_title = 'Each vector width and mix (utilisation)'
series = 'vector mix_1d_4d mix_2d_3d example'
name_room = 0.075
bar_name(r) = Series[r] eq 'vector' ? sprintf('%gD', X[r]) : \
    Series[r] eq 'example' ? '15 items' : Series[r] eq 'mix_1d_4d' ? '1D+4D' : '2D+3D'
share(r) = found('utilisation_'.(Series[r] eq 'vector' ? sprintf('%gd', X[r]) : \
    Series[r] eq 'example' ? '15_items' : Series[r][5:9]))
bar_remark(r) = known(share(r)) ? sprintf('(%.0f%%)', share(r)) : ''
load here.'bars.gp'
unset multiplot
