# The overlap of each pair of workloads, and the timeline of the 12-task graph.
probe = 'async'
here = ARG0[1:strlen(ARG0) - strlen(probe.'.gp')]
load here.'common.gp'

headline = 'Overlap of ALU and memory work on a full device: '.answer('alu_memory_full')
detail = 'Two single groups: '.answer('alu_alu_single').'. Three queues over one: '.answer('graph_speedup')
load here.'heading.gp'

# A row for each pair, and in it a bar for each fill.
pairs = 'alu_alu alu_memory alu_texture alu_copy memory_copy'
fills = 'single part full'
overlap(p, k) = word(pairs, int(p)).'_'.word(fills, k)
set label 100 'How much of the shorter workload came free' at screen 0.015, 0.8 font ',14' textcolor rgb ink
set margins at screen 0.135, at screen 0.475, at screen 0.155, at screen 0.765
set grid xtics noytics linetype 1 linecolor rgb 0xe4e4e4
set xlabel 'Overlap (%)' textcolor rgb ink offset 0, 0.3
set xtics 0, 25, 100
set ytics ('ALU + ALU' 1, 'ALU + memory' 2, 'ALU + texture' 3, 'ALU + copy' 4, 'memory + copy' 5) scale 0
set key at graph 0.5, 1 center top horizontal reverse Left samplen 1 font ',11'
do for [p = 1:5] {
    do for [k = 1:3] {
        if (row_of(overlap(p, k))) {
            set label answer(overlap(p, k)) at first larger(found(overlap(p, k)), 0), p + (k - 2) * 0.27 \
                offset 0.5, 0 font ',10' textcolor rgb ink front
        }
    }
}
set xrange [0:115]
set yrange [5.6:0]
plot for [k = 1:3] '+' using (0):(0):(0):($0 < 5 ? larger(found(overlap($0 + 1, k)), 0) : NaN): \
    ($0 + 0.34 + 0.27 * k):($0 + 0.58 + 0.27 * k) with boxxyerror fillstyle solid noborder \
    linecolor rgb Colour[k] title word('"one group" "part full" "full"', k)
unset label

side = 'right'
panel_title = 'The 12-task graph'
series = 'one_queue_end three_queues_end'
load here.'panel.gp'
if (count(series)) {
    span(r) = sum [s = 2:rows] (shown(Series[r][1:strlen(Series[r]) - 3].'length', s) && X[s] == X[r] ? Y[s] : 0)
    set lmargin at screen 0.56
    set xlabel 'Time (ms)'
    set ylabel 'Task' textcolor rgb ink
    set xtics autofreq
    set ytics 1, 1, 12
    set xrange [0:1.05 * y_most]
    set yrange [12.7:-0.8]
    plot for [k = 1:2] probe.'.csv' using (r = int($0) + 1, 0):(shown(word(series, k), r) ? X[r] : NaN): \
        (Y[r] - span(r)):(Y[r]):(X[r] + 0.4 * k - 0.8):(X[r] + 0.4 * k - 0.4) \
        with boxxyerror fillstyle solid noborder linecolor rgb Colour[k] title word('"one queue" "three queues"', k)
}
unset multiplot
