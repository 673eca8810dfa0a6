#!/usr/bin/env bash
# Bad input gets one line, a hint and the documented exit status.
# shellcheck source=tests/support/cli.sh
. "$SOURCE/tests/support/cli.sh"

refuses 2 'unknown command "fly"' "$WAVEPROBE" fly
refuses 2 'unknown option "--fast"' "$WAVEPROBE" run --fast
refuses 2 'unknown option "--quick"' "$WAVEPROBE" devices --quick
refuses 2 'unknown probe "warp"' "$WAVEPROBE" run warp
refuses 2 '"warp" is not a probe' "$WAVEPROBE" explain warp
refuses 2 'explain needs' "$WAVEPROBE" explain
refuses 2 'needs a value' "$WAVEPROBE" run -o
refuses 2 'whole number' "$WAVEPROBE" run --repeat 0
refuses 2 'above 0' "$WAVEPROBE" run --timeout soon
refuses 2 'exclude each other' "$WAVEPROBE" run --quick --thorough
refuses 2 'no device matches "voodoo"' on_pocl "$WAVEPROBE" run -d voodoo
refuses 2 'no device matches "7"' on_pocl "$WAVEPROBE" run -d 7
refuses 2 'does not exist' "$WAVEPROBE" analyze nowhere

mkdir taken empty
echo precious >taken/notes
refuses 2 'not an empty folder' on_pocl "$WAVEPROBE" run -o taken
refuses 2 'cannot make the folder' on_pocl "$WAVEPROBE" run -o taken/notes/run
same "$(cat taken/*)" precious
refuses 2 'holds no run' "$WAVEPROBE" analyze empty

refuses 3 'no usable OpenCL device' env OCL_ICD_VENDORS="$WORK/empty" "$WAVEPROBE" run
refuses 3 'cannot load OpenCL' env WAVEPROBE_OPENCL_LIBRARY="$WORK/none.so" "$WAVEPROBE" devices
[[ ! -e results ]] || fail "a refused run left a folder"
