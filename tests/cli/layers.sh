#!/usr/bin/env bash
# The build refuses an include that goes against the order of the layers.
# shellcheck source=tests/support/cli.sh
. "$SOURCE/tests/support/cli.sh"

# compiles FILE HEADER: whether that header can be included with the file's own flags.
compiles() {
    local flags
    read -ra flags < <(grep -F -- "-c $SOURCE/$1" "$BUILD/compile_commands.json" | head -n 1 |
        grep -oE -- ' -(I|isystem )[^ ]+' | xargs)
    ((${#flags[@]})) || fail "$1 is not in the build"
    cc "${flags[@]}" -fsyntax-only -x c - <<<"#include \"$2\"" 2>err
}

while read -r file allowed refused; do
    compiles "$file" "$allowed" || fail "$file can't include $allowed"
    for header in $refused; do
        ! compiles "$file" "$header" || fail "$file can include $header"
    done
done <<'ROWS'
host/base/text.c base/arena.h results/status.h
host/results/curves.c base/stats.h probe/probe.h
host/probe/probe.c results/curves.h analysis/reduce.h work/chains.h
host/analysis/reduce.c probe/probe.h engine/measure.h report/page.h fit/wave_fit.h
host/opencl/job.c probe/executor.h engine/measure.h analysis/reduce.h
host/engine/measure.c analysis/reduce.h opencl/job.h runner/run.h work/chains.h
host/report/page.c analysis/compare.h engine/measure.h
host/runner/worker.c opencl/executor.h report/page.h work/chains.h
host/cli/main.c runner/worker.h opencl/job.h work/chains.h fit/wave_fit.h
bench/fit/wave_fit.c results/curves.h probe/probe.h
bench/vliw.c work/chains.h opencl/job.h engine/measure.h analysis/chip.h
ROWS
! grep -rn '#include "\.\./' "$SOURCE"/{host,bench} || fail "a relative path goes round the layers"
