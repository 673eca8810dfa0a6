#!/usr/bin/env bash
# The x86-64 file runs the OpenGL probes through this system's EGL, with no OpenCL. Usage: drawing.sh PROGRAM
# shellcheck source=tests/support/cli.sh
. "$SOURCE/tests/support/cli.sh"

until_answered run 'pixels.wave_size vertices.granularity' exits 0 on_renderer 8 "$1" run --quick -d llvmpipe -o run
lacks run/samples.csv ,failed,
is run pixels.wave_size 8
is run vertices.granularity 8
has run/findings.csv geometry,tessellated
