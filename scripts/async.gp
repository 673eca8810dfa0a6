# The overlap of each pair of workloads, and the timeline of the 12-task graph.
probe = 'async'
here = ARG0[1:strlen(ARG0) - strlen(probe.'.gp')]
load here.'lib/common.gp'

headline = titled('Overlap of arithmetic and memory work on a full device', part('', 'alu_memory_full'), 'alu_memory_full')
detail = then(part('Two single groups overlap by ', 'alu_alu_single'), \
    part('On the task graph, three queues gain ', 'graph_speedup'))

$charts << END
bars: Overlap on a full device
  y: Share of the shorter workload that came free
  y_reaches: 100
  finding alu_alu_full: arithmetic and arithmetic
  finding alu_memory_full: arithmetic and memory reads
  finding alu_texture_full: arithmetic and texture fetches
  finding alu_copy_full: arithmetic and a copy
  finding memory_copy_full: memory reads and a copy
timeline: When each task of the 12-task graph ran
  name: graph
  series one_queue: one queue
  series three_queues: three queues
bars: Overlap on a partly filled device
  y: Share of the shorter workload that came free
  y_reaches: 100
  finding alu_alu_part: arithmetic and arithmetic
  finding alu_memory_part: arithmetic and memory reads
  finding alu_texture_part: arithmetic and texture fetches
  finding alu_copy_part: arithmetic and a copy
  finding memory_copy_part: memory reads and a copy
bars: Overlap with one group each
  y: Share of the shorter workload that came free
  y_reaches: 100
  finding alu_alu_single: arithmetic and arithmetic
  finding alu_memory_single: arithmetic and memory reads
  finding alu_texture_single: arithmetic and texture fetches
  finding alu_copy_single: arithmetic and a copy
  finding memory_copy_single: memory reads and a copy
END
load here.'lib/page.gp'
