#!/usr/bin/env bash
# Two single groups overlap on Intel's runtime, and not where the test layer allows one queue.
# shellcheck source=scripts/benchmark/common.sh
. "$SOURCE/scripts/benchmark/common.sh"
layer=$SOURCE/build/tests/libfault_layer.so

overlap() {
    with intel "$WAVEPROBE" run async --repeat 3 -o "$1" >/dev/null 2>&1
    findings async.alu_alu_single "$1"/*/*/* | grep . | median
}

has_device with intel || exit 0
target "overlap on Intel's runtime, %" "$(overlap free)" 'x >= 50'
if [[ -e $layer ]]; then
    target "the same, forced to serialise, %" "$(FAULTS=serialise OPENCL_LAYERS=$layer overlap serial)" 'x <= 15'
else
    echo "the tests are not built, so the serial case is not measured"
fi
