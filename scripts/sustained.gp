# The rate over time, beside the clock, power and temperature.
probe = 'sustained'
here = ARG0[1:strlen(ARG0) - strlen(probe.'.gp')]
load here.'lib/common.gp'

headline = also('Throttled: '.answer('throttled'), part('after ', 'throttled_after'))
detail = then(has('start_rate') && has('end_rate') ? 'The rate went from '.answer('start_rate').' to '.answer('end_rate') : '', \
    remark('throttled'))

$charts << END
lines: Multiply-adds of random numbers
  x: Time (s)
  y: Rate
  series rate: rate
  mark throttled_after: throttled after
lines: The card's clock
  x: Time (s)
  y: Clock
  series clock: clock
lines: The card's power
  x: Time (s)
  y: Power
  series power: power
lines: The card's temperature
  x: Time (s)
  y: Temperature
  series temperature: temperature
END
load here.'lib/page.gp'
