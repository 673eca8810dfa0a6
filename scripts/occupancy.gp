# The time of a launch, which steps up where its groups no longer run all at once.
probe = 'occupancy'
here = ARG0[1:strlen(ARG0) - strlen(probe.'.gp')]
load here.'lib/common.gp'

headline = then('Compute units: '.answer('units'), part('Work-items in each: ', 'items_per_unit'))
detail = then(part('Registers for each work-item of a full unit: ', 'registers'), \
    part('Local memory in each unit: ', 'local_memory_per_unit'))

$charts << END
lines: Groups that each keep a unit busy
  x: Work-groups
  x_scale: log
  y: Time for each multiply-add
  y_scale: log
  series groups: groups
  mark units: units:
lines: Groups that only wait, and so only take room
  x: Work-items for each unit
  x_scale: log
  y: Time for each load
  series resident: work-items
  mark items_per_unit: a unit holds
lines: Registers
  name: registers
  x: Live values in each work-item
  y: Time for each load
  series values: a full unit
  series values_half: a half-full unit
lines: Local memory
  x: Local memory asked for by a full unit
  x_scale: bytes
  y: Time for each load
  series local: local memory
  mark local_memory_per_unit:
END
load here.'lib/page.gp'
