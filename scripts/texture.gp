# The fetch rate of each filter.
probe = 'texture'
here = ARG0[1:strlen(ARG0) - strlen(probe.'.gp')]
load here.'lib/common.gp'

headline = titled('Texture fetches', also(part('nearest ', 'nearest'), part('bilinear ', 'bilinear')), 'nearest')
detail = remark('nearest')

$charts << END
bars: Fetches from an image in the cache
  y: Rate
  finding nearest: nearest
  finding bilinear: bilinear
END
load here.'lib/page.gp'
