#!/usr/bin/env bash
# Under Oclgrind no kernel races, strays or misuses the API, and each executes what it declares.
# shellcheck source=tests/support/cli.sh
. "$SOURCE/tests/support/cli.sh"

command -v oclgrind >/dev/null || skip "Oclgrind is not installed"

watch() {
    exits 0 oclgrind "${@:2}" --log "$1.log" "$BUILD/tests/tiny_launches" "$1"
    # A vendor's instruction is tried by building it.
    ! grep 'Function: ' err | grep -v clBuildProgram || fail "$1 misuses the API"
    [[ ! -s $1.log ]] || fail "$1: $(head -30 "$1.log")"
}

# transfer and async run the kernels of other probes, and Oclgrind has none of the instructions in matrix.
for probe in $("$WAVEPROBE" probes | grep -vF '(OpenGL.)' | cut -d' ' -f1 | grep -vx -e transfer -e async -e matrix); do
    # Oclgrind 21.10 crashes when it tracks uninitialised values through optimised vector code.
    # It takes every texel for uninitialised, so there the check of the output has to do.
    [[ $probe == texture ]] || watch "$probe" --uninitialized --build-options -cl-opt-disable
    watch "$probe" --data-races --uniform-writes --check-api --inst-counts
    echo -n "$probe: "
    awk -f "$SOURCE/tests/audit/executed.awk" out
done
