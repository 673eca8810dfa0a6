# Latency against working set, with the end of each level marked.
probe = 'latency'
here = ARG0[1:strlen(ARG0) - strlen(probe.'.gp')]
load here.'common.gp'

headline = 'Level 1 '.answer('level1_size').' at '.answer('level1_latency'). \
    ', level 2 '.answer('level2_size').' at '.answer('level2_latency')
detail = joined('Memory '.answer('memory_latency'), ': ', remark('memory_latency'))
load here.'heading.gp'

side = 'whole'
panel_title = 'A random pointer chase'
series = 'global scalar constant awake'
titles = '"global" "scalar path" "constant" "memory awake"'
x_title = 'Working set'
y_title = 'Latency'
log_x = 1; x_in_bytes = 1; log_y = 2
marks = 'level1_size level2_size level3_size level4_size'
load here.'lines.gp'
unset multiplot
