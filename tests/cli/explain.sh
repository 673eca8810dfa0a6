#!/usr/bin/env bash
# explain takes a probe, a finding, or any word that results use for a figure's standing.
# shellcheck source=tests/support/cli.sh
. "$SOURCE/tests/support/cli.sh"
export WAVEPROBE_OPENCL_LIBRARY=$WORK/none.so

# explains WORD TEXT...: the answer holds each text, wherever its lines break.
explains() {
    local text
    exits 0 "$WAVEPROBE" explain "$1"
    tr -s ' \n' ' ' <out >joined
    for text in "${@:2}"; do
        has joined "$text"
    done
}

echo "A finding"
explains LDS.Read_Bandwidth 'lds.read_bandwidth: Local memory read' Meaning 'The unit is GB/s' \
    'Higher is better' 'the series read in lds.csv' 'How fast is local memory'
explains memory_latency latency.memory_latency: 'Lower is better' 'the series global, awake'
explains wavefront.size 'Neither higher nor lower'
explains utilisation_4d 'Neither higher nor lower'

echo "A name that several probes have, and one that is also a probe's"
explains level1_size latency.level1_size: icache.level1_size:
explains icache.level1_size icache.level1_size:
lacks out latency.level1_size
explains fp64 Method
lacks out peak.fp64:
explains peak.fp64 peak.fp64:

echo "Every finding that a probe lists"
for probe in $("$WAVEPROBE" probes | cut -d' ' -f1); do
    exits 0 "$WAVEPROBE" explain "$probe"
    mapfile -t names < <(sed -n '/^Findings$/,$s/^  \([^ ]*\) .*/\1/p' out)
    ((${#names[@]} > 0)) || fail "$probe lists no finding"
    for name in "${names[@]}"; do
        explains "$probe.$name" "$probe.$name: " Meaning
    done
done

echo "Every series that a stored run has"
while IFS=, read -r probe series; do
    "$WAVEPROBE" explain "$probe" | sed -n '/^Series in/,/^$/p' >listed
    grep -qw -- "$series" listed || fail "explain $probe doesn't list the series $series"
done < <(cut -d, -f1,2 "$RELEASED"/*/*/20261229*/samples.csv "$SOURCE"/tests/data/simulated/inside-*/samples.csv |
    grep -v -e ^probe, -e ',$' | sort -u)

echo "Statuses, reasons and checks"
for word in ok noisy inconclusive unsupported failed busy noise absent 'no fit' hidden 'not run' \
    agrees differs 'above clock' 'above limit'; do
    explains "${word^^}" "$word: " Meaning 'What to do'
done
explains None 'absent: '
explains no-fit 'no fit: '
explains above_limit 'above limit: '

echo "Unknown words"
refuses 2 '"warp" is not a probe, a finding or a status' "$WAVEPROBE" explain warp
has err '"no fit"'
refuses 2 'the probe lds has no finding "size"' "$WAVEPROBE" explain lds.size
has err conflict_penalty
refuses 2 'has no finding ""' "$WAVEPROBE" explain lds.
refuses 2 'is not a probe' "$WAVEPROBE" explain .size
refuses 2 'is not a probe' "$WAVEPROBE" explain ''
