# The overlap of each pair of workloads, and the timeline of the 12-task graph.
probe = 'async'
here = ARG0[1:strlen(ARG0) - strlen(probe.'.gp')]
load here.'common.gp'

headline = 'Overlap of ALU and memory work on a full device: '.answer('alu_memory_full')
detail = 'Two single groups: '.answer('alu_alu_single').'. Three queues over one: '.answer('graph_speedup')

$charts << END
bars: How much of the shorter workload came free
  y: Overlap
  y_reaches: 100
  finding alu_alu_single: ALU + ALU, one group
  finding alu_alu_part: ALU + ALU, part full
  finding alu_alu_full: ALU + ALU, full
  finding alu_memory_single: ALU + memory, one group
  finding alu_memory_part: ALU + memory, part full
  finding alu_memory_full: ALU + memory, full
  finding alu_texture_single: ALU + texture, one group
  finding alu_texture_part: ALU + texture, part full
  finding alu_texture_full: ALU + texture, full
  finding alu_copy_single: ALU + copy, one group
  finding alu_copy_part: ALU + copy, part full
  finding alu_copy_full: ALU + copy, full
  finding memory_copy_single: memory + copy, one group
  finding memory_copy_part: memory + copy, part full
  finding memory_copy_full: memory + copy, full
timeline: The 12-task graph
  series one_queue: one queue
  series three_queues: three queues
END
load here.'page.gp'
