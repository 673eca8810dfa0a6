#!/usr/bin/env bash
# What the quickstart would install with dnf, pacman and Homebrew. Each is a stand-in that has only
# cmake installed, and logs what it is asked for.
# shellcheck source=tests/support/cli.sh
. "$SOURCE/tests/support/cli.sh"

# needs MANAGER STATUS [PACKAGE THAT ITS REPOSITORIES LACK]
needs() {
    rm -rf bin asked && mkdir bin
    ln -s "$(command -v awk)" bin
    # shellcheck disable=SC2016
    printf '%s\n' "#!$BASH" 'case $1 in
        -q | -T | list) [[ ${!#} == cmake ]] ;;
        -Si) [[ $2 != "$LACKING" ]] ;;
        dnf | pacman) exec "$@" ;;
        *) echo "$*" >>asked ;;
    esac' | tee bin/rpm bin/sudo >"bin/$1"
    chmod +x bin/rpm bin/sudo "bin/$1"
    # shellcheck disable=SC2016
    exits "$2" env PATH="$WORK/bin" LACKING="${3:-}" "$BASH" -euc \
        '. "$SOURCE/scripts/lib/packages.sh"; need "${BUILD_PACKAGES[@]}" gnuplot-nox oclgrind'
    has err 'what Debian calls: oclgrind'
}

needs dnf 0
same "$(<asked)" 'install -q -y gcc glibc-devel make libOpenCL.so.1()(64bit) opencl-headers libglvnd-devel libcsv-devel cjson-devel gnuplot-minimal'
needs pacman 0
same "$(<asked)" '-S --needed --noconfirm gcc glibc make ocl-icd opencl-headers libglvnd libcsv cjson gnuplot'
needs pacman 1 libcsv
has err AUR
needs brew 0
same "$(<asked)" 'install opencl-headers libcsv cjson gnuplot'
