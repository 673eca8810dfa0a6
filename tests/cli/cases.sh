#!/usr/bin/env bash
# Modelled, simulated and measured runs whose true answers are known. tests/data/README.md describes each.
# shellcheck source=tests/support/cli.sh
. "$SOURCE/tests/support/cli.sh"

cp -r "$SOURCE"/tests/data/{measured,modelled,simulated,translation}/* .
exits 0 "$WAVEPROBE" analyze .
MIB=$((1 << 20))

# holds RUN PROBE.FINDING TRUTH: the interval takes in the truth.
holds() {
    (($(finding "$1" "$2" 4) <= $3 && $3 <= $(finding "$1" "$2" 5))) || fail "the interval of $2 leaves out $3"
}

is infinity-cache latency.level3_size $((6 * MIB))
is infinity-cache latency.level4_size $((96 * MIB))
near infinity-cache latency.level4_latency 199
near infinity-cache latency.memory_latency 270

is half-step latency.level1_size 131072
is half-step latency.level2_size $((6 * MIB))
lacks half-step/findings.csv level3_size
near half-step latency.memory_latency 255 3

for curve in first second third; do
    is $curve latency.level2_size $((2 * MIB))
done

stands level2-too-small latency.level1_size ok
stands level2-too-small latency.level2_size noisy
holds level2-too-small latency.level2_size 524288

stands small-l1 bandwidth.level1_read inconclusive
is small-l1 bandwidth.level2_read 435

is kepler-banks lds.banks 64
has kepler-banks/findings.csv '32 banks of 8 bytes'
is kepler-banks lds.conflict_penalty 32

# The card ran above its reported clock, so no figure can be given for each clock.
near boost-clock peak.int8_dot 13317
lacks boost-clock/findings.csv /clock/
has boost-clock/findings.csv 'above clock'

same "$(cut -d, -f4,8 jittery-host/vliw.csv | sort -u | xargs)" '1,ok y,status' "the points under jitter"

has out 'Reach of the TLB: at least '

is polaris-rusticl-unfused vliw.width 1
for name in utilisation_{1d,4d,1d_4d,15_items} transcendental_cost; do
    stands polaris-rusticl-unfused "vliw.$name" inconclusive
done
for name in units items_per_unit local_memory_per_unit; do
    stands tahiti-lone-wave occupancy.$name inconclusive
done
is polaris-8-waves occupancy.items_per_unit 2048
lacks polaris-8-waves/findings.csv differs
near rdna3-icache-75 icache.level1_size 4096 10
is apu-11-units occupancy.units 8
same "$(finding apu-11-units fp64.fp32_rate 9)" 1126 "the limit of the units that were found"

is sagging-series vliw.width 1
is titanwide vliw.width 2
grep -q '^vliw,width,.*partial dual issue.*,agrees,' titanwide/findings.csv || fail "Kepler's width doesn't agree"

for row in gt200:16 gtx480:32 qv100:32; do
    card=${row%:*}
    for name in wavefront.size{,_by_divergence,_by_staircase} branch.granularity; do
        is "$card" "$name" 32
    done
    is "$card" vliw.width 1
    is "$card" lds.banks "${row#*:}"
    is "$card" lds.conflict_penalty "${row#*:}"
    lacks "$card/findings.csv" 'at least'
    has "$card/findings.csv" op/clock/unit
done
near gt200 fp64.ratio 8 3
is gtx480 latency.level1_size 16384
is gtx480 latency.level2_size 786432
is qv100 latency.level1_size 131072
is qv100 latency.level2_size $((6 * MIB))
# These sweeps have no finer points around their steps, so the sizes are rough.
for card in gtx480 qv100; do
    stands $card latency.level1_size noisy
    stands $card latency.memory_latency ok
done

while read -r card units items registers local_kib fetch; do
    is "$card" occupancy.units "$units"
    is "$card" occupancy.items_per_unit "$items"
    is "$card" occupancy.registers "$registers"
    is "$card" occupancy.local_memory_per_unit $((local_kib << 10))
    is "$card" lines.line_size 128
    is "$card" lines.fetch_size "$fetch"
    has "$card/findings.csv" 'the reach is at least'
    same "$(finding "$card" lines.tlb_reach 4),$(finding "$card" lines.tlb_reach 5)" "$(finding "$card" lines.tlb_reach)," "the TLB's interval"
    same "$(grep -cE '^(occupancy|lines),.*,agrees,' "$card/findings.csv")" 5 "what agrees on $card"
done <<'END'
inside-qv100 3 2048 32 96 32
inside-rtx2060 4 1024 64 64 32
inside-gtx480 5 1536 24 48 128
END
# Fermi's 20 registers lie between two of the probe's steps, so the interval must hold them.
same "$(finding inside-gtx480 occupancy.registers 4) $(finding inside-gtx480 occupancy.registers 5)" '16 32'
stands inside-gtx480 icache.level1_size inconclusive
has inside-qv100/findings.csv 'the rate holds up to the longest loop'
near icache-qv100 icache.level1_size 4096 10

# A measured clock takes the place of the reported one, in cycles and in rates for each clock.
cp -r boost-clock measured
printf '%s\n' series,x,y counter,0,1950 counter,100,1860 fp32,1,3.077 >measured/instructions.csv
exits 0 "$WAVEPROBE" analyze measured
near measured instructions.fp32_latency_cycles 6
lacks measured/findings.csv 'above clock'
grep -qE '^peak,fp32,.*,255[.][0-9]*,op/clock/unit' measured/findings.csv || fail "the rate ignores the measured clock"

# On a chip that boosts, it takes an FP32 peak to bear the clock out.
grep -v ^fp64, qv100/samples.csv >unchecked && mv unchecked qv100/samples.csv && rm qv100/fp64.csv
has qv100/findings.csv ,cycles
exits 0 "$WAVEPROBE" analyze qv100
lacks qv100/findings.csv ,cycles

# A whole run's read rates have the numbers of its sizes. On llvmpipe the first cache hardly shows.
cp -r "$RELEASED"/pthread-haswell-*/*/20261229T140042Z whole
cp -r "$RELEASED"/llvmpipe-*/*/20261229T140336Z slow-driver
exits 0 "$WAVEPROBE" analyze whole
near whole bandwidth.level2_read 200 5
near whole bandwidth.level3_read 140 5
"$WAVEPROBE" analyze slow-driver >out 2>err || (($? == 1)) || fail "the run on llvmpipe doesn't open"
stands slow-driver latency.level1_size inconclusive
holds slow-driver latency.level2_size 524288

# Without its integer chain, a made-up curve of two slots may be a pipeline's, and the summary says so.
mkdir two-slots
printf '%s\n' series,x,y chains,1,100 chains,{2,3,4,5,6,8,10,12},200 >two-slots/vliw.csv
exits 0 "$WAVEPROBE" analyze two-slots
exits 0 "$WAVEPROBE" summary two-slots
has out 'a pipeline of that depth could give the same curve'
