#!/usr/bin/env bash
# With no command, every probe runs on PoCL, and none fails. Its answers stay on a screen of 80x24.
# shellcheck source=tests/support/cli.sh
. "$SOURCE/tests/support/cli.sh"
# shellcheck source=tests/support/terminal.sh
. "$SOURCE/tests/support/terminal.sh"

exits 0 on_pocl in_terminal 80 24 env -u WAVEPROBE_OPENGL_LIBRARY "$WAVEPROBE"
core_answers_are_on_screen
fits 80 lines
(($(wc -l <lines) <= 26)) || fail "a bare run printed more than a screen"
has screen 'Next: waveprobe summary'
lacks out gnuplot
run=$(echo results/*/*/*)
has out "$run/report.html"
! grep -l ',failed,' "$run"/*.csv || fail "something failed"

# A probe that a busy machine left without an answer runs again.
for name in peak.int32 ray.box bandwidth.read texture.nearest atomics.local_spread \
    transfer.host_to_device launch.compile_time peak.int8_dot instructions.fp32_latency \
    atomics.global_latency occupancy.units; do
    answered=$run
    if [[ $(finding "$run" $name 7) == inconclusive ]]; then
        echo "retried: the whole run gave no answer for $name"
        answered=again
        until_answered again $name exits 0 on_pocl "$WAVEPROBE" run "${name%.*}" --quick -o again
    fi
    measured "$answered" $name
    if [[ $name == peak.int8_dot ]]; then
        grep -q '^peak,int8_dot,.*portable code' "$answered/findings.csv" || fail "the dot product's form goes unsaid"
    fi
done
for type in fp16 bf16 fp8; do
    stands "$run" "matrix.${type}_rate" unsupported
done
for name in ray.hardware_box occupancy.{items_per_unit,registers,local_memory_per_unit} lines.fetch_size; do
    stands "$run" "$name" unsupported
done
[[ ! -e $run/sustained.csv ]] || fail "sustained ran unasked"
lacks "$run/run.csv" opengl
lacks "$run/findings.csv" pixels
for probe in peak ray instructions occupancy latency lines icache bandwidth texture atomics transfer launch async; do
    xmllint --noout "$run/$probe.svg"
done
