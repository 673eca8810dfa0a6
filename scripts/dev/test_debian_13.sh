#!/usr/bin/env bash
# Runs the README's two commands on a copy of the source, in a new and bare Debian 13. Needs root.
# Usage: scripts/dev/test_debian_13.sh [--all]
#
# Without --all the run is short, and the tests are the unit tests and a few of those that rest on
# this release's gnuplot, and an audit for each of its compilers. Compiler warnings are errors either way.
set -euo pipefail
SOURCE=$(cd "$(dirname "$0")/../.." && pwd)
# shellcheck source=scripts/lib/packages.sh
. "$SOURCE/scripts/lib/packages.sh"

case $* in
--all) run=() tests=(--all) no_skip= ;;
'') run=(vliw fp64 --quick) tests=(-R '^unit|^cli.(error_bars|plots|overlays)$|^audit.(packing|tahiti|gfx1100|gfx950)$') no_skip=1 ;;
*)
    echo "Usage: $0 [--all]" >&2
    exit 2
    ;;
esac

need git debootstrap
work=$(mktemp -d)
trap 'rm -rf --one-file-system "$work"' EXIT
debootstrap --variant=minbase trixie "$work/root" >/dev/null
mkdir "$work/source" "$work/shared"
cd "$SOURCE"
git ls-files -z --cached --others --exclude-standard | tar -c --null --ignore-failed-read -T - | tar -x -C "$work/source"
[[ ! -d ../shared/data ]] || cp -rL ../shared/data "$work/shared"
cd "$work/source"

in_root() {
    LC_ALL=C.UTF-8 WAVEPROBE_NO_SKIP=$no_skip bash tests/support/in_root.sh "$work/root" "$@"
}

in_root scripts/quickstart.sh "${run[@]}" -o run
for probe in vliw fp64; do
    grep 'Produced by GNUPLOT 6' run/$probe.svg
done
in_root cmake -B build -DWAVEPROBE_STRICT=ON >/dev/null
in_root scripts/test.sh "${tests[@]}"
echo "Both commands pass on Debian 13"
