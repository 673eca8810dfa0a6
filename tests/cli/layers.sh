#!/usr/bin/env bash
# The build refuses an include that goes against the order of the layers, and no modules include each other.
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
host/probe/probe.c results/curves.h reduce/reduce.h opencl/job.h work/chains.h
host/opencl/job.c probe/executor.h engine/measure.h reduce/reduce.h
host/opengl/executor.c probe/draw.h opencl/job.h engine/measure.h
host/catalogue/chip.c probe/probe.h reduce/derive.h runs/saved_run.h
host/reduce/reduce.c catalogue/chip.h engine/measure.h runs/analyze.h fit/wave_fit.h
host/engine/measure.c reduce/reduce.h runs/analyze.h opencl/job.h worker/order.h work/chains.h
host/worker/worker.c engine/measure.h opencl/executor.h runs/store.h runner/run.h
host/runs/load.c reduce/derive.h compare/gate.h engine/measure.h format/table.h
host/compare/gate.c runs/identity.h format/wording.h engine/measure.h
host/runner/run.c worker/order.h opencl/api.h compare/gate.h format/table.h
host/report/format/table.c runs/setups.h chart/chart.h compare/gate.h
host/report/chart/chart.c format/markup.h html/page.h plot/plot.h
host/report/picture/picture.c format/markup.h chart/chart.h summary/summary.h
host/report/summary/summary.c format/table.h html/page.h picture/picture.h
host/report/plot/plot.c chart/chart.h html/page.h
host/report/listing/listing.c chart/chart.h html/page.h
host/report/html/page.c compare/rows.h changes/rerun.h plot/plot.h engine/measure.h
host/report/changes/rerun.c compare/gate.h engine/measure.h cli/options.h
host/cli/main.c worker/worker.h opencl/job.h work/chains.h fit/wave_fit.h
bench/fit/wave_fit.c results/curves.h probe/probe.h
bench/vliw.c work/chains.h opencl/job.h engine/measure.h catalogue/chip.h
ROWS
! grep -rn '#include "\.\./' "$SOURCE"/{host,bench} || fail "a relative path goes round the layers"

# A module is a header and the source of the same name. tsort fails on a circle, and names it.
(cd "$SOURCE" && grep -rE '^#include "' host bench --include='*.[ch]') |
    sed -E 's|^(.*/)?([^/]+/[^/]+)\.[ch]:#include "(.*)\.h".*|\2 \3|' >includes
has includes 'runs/load runs/analyze'
exits 0 tsort includes

echo "The manual shows the layers that the build has"
sed -nE 's/^waveprobe_layer\(([^ )]+)( USES)? ?(.*)\)$/\1 \3/p; s/^waveprobe_backend\(([^ )]+).*/\1 probe/p' \
    "$SOURCE/CMakeLists.txt" | sort >built
sed -n '/^## Layers/,/^| Other/p' "$SOURCE/docs/architecture.md" | tr -d '`,' |
    sed -nE 's/^\| ([a-z]+\/[a-z/]+)\/ \|.*\| ?([a-z ]*[a-z])? \|$/\1 \2/p' | sort >shown
has built 'host/compare runs'
exits 0 diff built shown
