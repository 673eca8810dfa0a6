# shellcheck shell=bash
# The Debian and Ubuntu packages that each job needs, and installing those that are missing.

# shellcheck disable=SC2034
BUILD_PACKAGES=(gcc libc6-dev make cmake ocl-icd-libopencl1 opencl-c-headers libcsv-dev)
# shellcheck disable=SC2034
TEST_PACKAGES=(libcmocka-dev pocl-opencl-icd mesa-opencl-icd libxml2-utils procps locales
    clang-15 clang-19 libclc-15 oclgrind chromium fonts-dejavu-core dpkg-dev file)

# need PACKAGE...
need() {
    local package missing=() as_root=()
    if ! command -v apt-get >/dev/null; then
        echo "No apt-get here. Make sure that you have the equivalents of: $*" >&2
        return
    fi
    for package in "$@"; do
        dpkg-query -W -f='${db:Status-Status}\n' "$package" 2>/dev/null | grep -x installed >/dev/null ||
            missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    echo "Installing ${missing[*]}" >&2
    ((EUID == 0)) || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -qq -y --no-install-recommends "${missing[@]}" >&2
}

# Any gnuplot will do, and Debian's three exclude each other.
need_gnuplot() {
    command -v gnuplot >/dev/null || need gnuplot-nox
}

# build FOLDER [CMAKE-OPTION...]
build() {
    cmake -S "$SOURCE" -B "$1" "${@:2}" >/dev/null
    cmake --build "$1" -j "$(getconf _NPROCESSORS_ONLN)" -- -s >/dev/null
}
