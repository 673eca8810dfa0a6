#!/usr/bin/env bash
# On Debian or Ubuntu, cross-builds the 64-bit and the 32-bit zip into build-windows/.
set -euo pipefail
SOURCE=$(cd "$(dirname "$0")/.." && pwd)
# shellcheck source=scripts/lib/packages.sh
. "$SOURCE/scripts/lib/packages.sh"
# shellcheck source=scripts/lib/third_party.sh
. "$SOURCE/scripts/lib/third_party.sh"

need gcc-mingw-w64-{x86-64,i686}-win32 zip
OUT=$SOURCE/build-windows

# package BITS TRIPLET
package() {
    local work=$OUT/win$1 name
    build_linked_in "$work" "$2-gcc" -DCMAKE_TOOLCHAIN_FILE="$SOURCE/packaging/mingw.cmake" -DTRIPLET="$2"
    name=waveprobe-$(version_built_in "$work")-win$1
    cd "$OUT"
    rm -rf "$name" "$name.zip"
    mkdir -p "$name/scripts/lib"
    cp "$work/waveprobe.exe" "$name"
    sed 's/$/\r/' "$SOURCE/packaging/windows.txt" >"$name/README.txt"
    cp -r "$SOURCE/docs" "$name"
    cp "$SOURCE"/scripts/*.gp "$name/scripts"
    cp "$SOURCE"/scripts/lib/*.gp "$name/scripts/lib"
    add_notices "$name/notices" 'The MinGW-w64 runtime' /usr/share/doc/mingw-w64-common/copyright mingw-w64.txt
    zip -qrm "$name.zip" "$name"
    echo "$OUT/$name.zip"
}

get_sources
package 64 x86_64-w64-mingw32
package 32 i686-w64-mingw32
