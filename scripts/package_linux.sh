#!/usr/bin/env bash
# On Debian or Ubuntu, cross-builds waveprobe-x86_64 and waveprobe-aarch64, which need only glibc 2.17,
# and a tarball for each. Usage: scripts/package_linux.sh [DIR], by default build-linux/.
set -euo pipefail
SOURCE=$(cd "$(dirname "$0")/.." && pwd)
# shellcheck source=scripts/lib/packages.sh
. "$SOURCE/scripts/lib/packages.sh"
# shellcheck source=scripts/lib/third_party.sh
. "$SOURCE/scripts/lib/third_party.sh"
# shellcheck source=scripts/lib/drivers.sh
. "$SOURCE/scripts/lib/drivers.sh"

if (($# > 1)) || [[ ${1:-} == -* ]]; then
    echo "Usage: $0 [DIR]" >&2
    exit 2
fi
destination=$(realpath -m "${1:-$SOURCE/build-linux}")
OUT=$SOURCE/build-linux/work

# package PROCESSOR
package() {
    local work=$OUT/$1 name tree
    mkdir -p "$work"
    # CMake wants each tool as one program.
    printf '#!/usr/bin/env bash\nexec %q cc -target %s-linux-gnu.2.17 "$@"\n' "$DRIVERS/zig/bin/zig" "$1" >"$work/cc"
    chmod +x "$work/cc"
    build_linked_in "$work" "$work/cc" -DCMAKE_SYSTEM_NAME=Linux -DCMAKE_SYSTEM_PROCESSOR="$1" \
        -DCMAKE_C_COMPILER="$work/cc" -DCMAKE_EXE_LINKER_FLAGS=-s

    name=waveprobe-$(version_built_in "$work")-linux-$1
    tree=$work/$name
    rm -rf "$tree"
    cmake --install "$work" --prefix "$tree" >/dev/null
    add_notices "$tree/notices" "The start-up code of the GNU C Library" "$DRIVERS/zig/lib/zig/libc/glibc/LICENSES" glibc.txt
    cat "$SOURCE/packaging/notices_linux.txt" >>"$tree/notices/README.txt"
    (cd "$SOURCE" && cp --parents scripts/{gpu_check.sh,benchmark/common.sh,lib/drivers.sh} "$tree")
    tar -czf "$destination/$name.tar.gz" -C "$work" --owner=0 --group=0 --numeric-owner "$name"
    install "$work/waveprobe" "$destination/waveprobe-$1"
    cp -r "$tree/notices" "$destination"
    [[ $destination -ef $SOURCE ]] || cp -r "$tree/scripts" "$destination"
    printf '%s\n' "$destination/waveprobe-$1" "$destination/$name.tar.gz"
}

need binutils
"$SOURCE/scripts/get_drivers.sh" zig
get_sources
mkdir -p "$destination"
package x86_64
package aarch64
