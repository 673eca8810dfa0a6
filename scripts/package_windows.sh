#!/usr/bin/env bash
# On Debian or Ubuntu, cross-builds the 64-bit and the 32-bit zip into build-windows/.
set -euo pipefail
SOURCE=$(cd "$(dirname "$0")/.." && pwd)
# shellcheck source=scripts/lib/packages.sh
. "$SOURCE/scripts/lib/packages.sh"

need make cmake opencl-c-headers libcsv-dev libcjson-dev gcc-mingw-w64-{x86-64,i686}-win32 zip xz-utils dpkg-dev
OUT=$SOURCE/build-windows

# get_source SOURCE-PACKAGE BINARY-PACKAGE
# With a list of sources of its own, apt needs no change to the system's.
get_source() {
    local pool
    pool=$(apt-get download --print-uris "$2" | cut -d"'" -f2)
    mkdir -p "$OUT/$1/lists/partial" && cd "$OUT/$1"
    # shellcheck disable=SC2016
    apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' 'Created-By: Packages' |
        grep -F " ${pool%%pool/*} " | sort -u >sources.list
    local apt=(apt-get -qq -o Dir::Etc::SourceList="$PWD/sources.list" -o Dir::Etc::SourceParts=-
        -o Dir::State::Lists="$PWD/lists" -o Dir::Cache="$PWD" -o APT::Sandbox::User="$(id -un)")
    "${apt[@]}" update
    "${apt[@]}" source --download-only "$1"
    # This also applies the distribution's patches, which include its security fixes.
    rm -rf source && dpkg-source -q --no-check --no-copy -x "$1"_*.dsc source
}

add_notices() {
    mkdir "$1"
    cp "$SOURCE/packaging/notices.txt" "$1/README.txt"
    cp /usr/share/doc/libcsv-dev/copyright "$1/libcsv.txt"
    cp /usr/share/doc/libcjson-dev/copyright "$1/cjson.txt"
    cp /usr/share/doc/mingw-w64-common/copyright "$1/mingw-w64.txt"
    cp /usr/share/doc/opencl-c-headers/copyright "$1/opencl-headers.txt"
    cp /usr/share/common-licenses/LGPL-2.1 "$1/LGPL-2.1.txt"
    cp /usr/share/common-licenses/Apache-2.0 "$1/Apache-2.0.txt"
    cp "$OUT"/libcsv/libcsv_*.tar.*z "$1"
    tar -czf "$1/waveprobe-source.tar.gz" -C "$SOURCE" --owner=0 --group=0 --numeric-owner \
        CMakeLists.txt bench cmake host kernels packaging scripts
}

# package BITS TRIPLET
package() {
    local work=$OUT/win$1 name
    mkdir -p "$work/include/cjson"
    cp -ru /usr/include/CL "$OUT/libcsv/source/csv.h" "$work/include"
    "$2-gcc" -O2 -c "$OUT/libcsv/source/libcsv.c" -I"$work/include" -o "$work/libcsv.o"
    "$2-ar" rcs "$work/libcsv.a" "$work/libcsv.o"
    cp -u "$OUT/cjson/source/cJSON.h" "$work/include/cjson"
    "$2-gcc" -O2 -DCJSON_HIDE_SYMBOLS -D__USE_MINGW_ANSI_STDIO=1 -c "$OUT/cjson/source/cJSON.c" -o "$work/cjson.o"
    "$2-ar" rcs "$work/libcjson.a" "$work/cjson.o"
    build "$work" --no-warn-unused-cli -DCMAKE_TOOLCHAIN_FILE="$SOURCE/packaging/mingw.cmake" -DTRIPLET="$2" \
        -DOPENCL_INCLUDE_DIR="$work/include" -DCSV_INCLUDE_DIR="$work/include" \
        -DCSV_LIBRARY="$work/libcsv.a" -DCJSON_INCLUDE_DIR="$work/include" -DCJSON_LIBRARY="$work/libcjson.a" \
        -DWAVEPROBE_STRICT="${WAVEPROBE_STRICT:-OFF}"

    name=waveprobe-$(sed -n 's/^CMAKE_PROJECT_VERSION:STATIC=//p' "$work/CMakeCache.txt")-win$1
    cd "$OUT"
    rm -rf "$name" "$name.zip"
    mkdir -p "$name/scripts"
    cp "$work/waveprobe.exe" "$name"
    sed 's/$/\r/' "$SOURCE/packaging/windows.txt" >"$name/README.txt"
    cp -r "$SOURCE/docs" "$name"
    cp "$SOURCE"/scripts/*.gp "$name/scripts"
    add_notices "$name/notices"
    zip -qrm "$name.zip" "$name"
    echo "$OUT/$name.zip"
}

[[ -e $OUT/libcsv/source/libcsv.c ]] || get_source libcsv libcsv-dev
[[ -e $OUT/cjson/source/cJSON.c ]] || get_source cjson libcjson-dev
package 64 x86_64-w64-mingw32
package 32 i686-w64-mingw32
