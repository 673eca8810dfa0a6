#!/usr/bin/env bash
# Follows docs/architecture.md to add a probe: two new files, and one line.
# shellcheck source=tests/support/cli.sh
. "$SOURCE/tests/support/cli.sh"

# The page's code block that opens with that file's name.
block() {
    sed -n "\|^/\* $1|,/^\`\`\`/p" "$SOURCE/docs/architecture.md" | sed '$d' >"$1"
}

cp -r "$SOURCE"/{CMakeLists.txt,bench,cmake,host,kernels,packaging,scripts} .
block kernels/rotate.cl
block bench/rotate.c
sed -i 's/X(sustained)/& X(rotate)/' bench/list.c
exits 0 cmake -B build -DCMAKE_BUILD_TYPE=None -DWAVEPROBE_STRICT=ON
exits 0 cmake --build build

until_answered run rotate.rate exits 0 on_pocl build/waveprobe run rotate -o run
has out 'How fast are rotations?'
has run/samples.csv rotate,rotate,1
measured run rotate.rate
has run/rotate.svg 'Portable Computing Language'
has run/report.html 'id="rotate"'
