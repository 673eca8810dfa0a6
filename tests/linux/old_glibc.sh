#!/usr/bin/env bash
# A tarball's program, on glibc 2.17 under qemu, derives the findings that the native build does.
# Usage: old_glibc.sh FOLDER PROCESSOR, where the folder is what scripts/package_linux.sh filled.
# shellcheck source=tests/support/cli.sh
. "$SOURCE/tests/support/cli.sh"

tar -xf "$1"/waveprobe-*-linux-"$2".tar.gz --strip-components=1
cmp bin/waveprobe "$1/waveprobe-$2"
ls notices/{README.txt,libcsv.txt,cjson.txt,LGPL-2.1.txt,glibc.txt,libcsv_*.orig.tar.*,waveprobe-source.tar.gz} \
    share/{man/man1/waveprobe.1,bash-completion/completions/waveprobe,waveprobe/vliw.gp} scripts/gpu_check.sh >/dev/null
same "$(readelf -d bin/waveprobe | sed -n 's/.*NEEDED.*\[\(.*\)\]/\1/p' | LC_ALL=C sort | xargs)" \
    'libc.so.6 libdl.so.2 libm.so.6 libpthread.so.0' "the libraries that it needs"

# qemu falls back on this system's files, so the old dynamic linker is told where its libraries are.
libraries=$DRIVERS/glibc/$2-conda-linux-gnu/sysroot/lib64
emulated=("$(command -v "qemu-$2")" "$libraries/ld-2.17.so" --library-path "$libraries" bin/waveprobe)

count=0
while read -r samples; do
    for build in native emulated; do
        rm -rf $build && mkdir $build && cp "${samples%/*}"/{run,samples}.csv $build
    done
    PATH=$WORK/nothing "$WAVEPROBE" analyze native >out 2>err || (($? == 1)) || fail "$samples doesn't open"
    PATH=$WORK/nothing "${emulated[@]}" analyze emulated >out 2>err || (($? == 1)) || fail "$samples doesn't open on $2"
    diff {native,emulated}/findings.csv || fail "$samples gives other findings on $2"
    count=$((count + 1))
done < <(find "$RELEASED"/{amd-epyc,llvmpipe*} "$SOURCE/tests/data/simulated" -name samples.csv)
((count >= 3)) || fail "too few runs were compared"
echo "$2: $count runs give the same findings"
