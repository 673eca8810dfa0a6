#!/usr/bin/env bash
# The installed program works from any folder, and on a terminal shows its progress.
# shellcheck source=tests/support/cli.sh
. "$SOURCE/tests/support/cli.sh"

cmake --install "$BUILD" --prefix "$WORK/some where" >/dev/null
export PATH="$WORK/some where/bin:$PATH" TERM=xterm
exits 0 on_pocl script -qec 'waveprobe run fp64 --quick --repeat 2 -o twice' /dev/null
has out ' left'
has out $'\033[1mfp64'
same "$(find twice -name fp64.svg | wc -l)" 2 "the number of runs"

NO_COLOR=1 exits 0 script -qec 'waveprobe analyze twice' /dev/null
has out 'FP32 peak'
lacks out $'\033'
