# shellcheck shell=bash
# The packages that each job needs, by their Debian names, and installing those that are missing.
# This must run in the bash 3.2 of macOS.

BUILD_PACKAGES=(gcc libc6-dev make cmake ocl-icd-libopencl1 opencl-c-headers libegl-dev libcsv-dev libcjson-dev)
TEST_PACKAGES=(libcmocka-dev pocl-opencl-icd libgl1-mesa-dri libxml2-utils jq procps locales fonts-dejavu-core dpkg-dev file git)

# A release may lack any of these, and the tests that need one are then skipped. The audit also
# needs libclc. Its versions exclude each other and Mesa depends on one, so Mesa chooses it.
OPTIONAL_TEST_PACKAGES=(mesa-opencl-icd clang-15 clang-19 clang-22 oclgrind chromium llvm spirv-tools)

# A - is a part of the system.
OTHER_NAMES='apt-get dnf             pacman         brew
gcc                  gcc             gcc            -
libc6-dev            glibc-devel     glibc          -
make                 make            make           -
cmake                cmake           cmake          cmake
ocl-icd-libopencl1   libOpenCL.so.1()(64bit) ocl-icd -
opencl-c-headers     opencl-headers  opencl-headers opencl-headers
libegl-dev           libglvnd-devel  libglvnd       -
libcsv-dev           libcsv-devel    libcsv         libcsv
libcjson-dev         cjson-devel     cjson          cjson
gnuplot-nox          gnuplot-minimal gnuplot        gnuplot
pocl-opencl-icd      pocl            pocl           pocl'

package_manager() {
    local manager
    for manager in apt-get dnf pacman brew; do
        if command -v $manager >/dev/null; then
            echo $manager
            return
        fi
    done
}

# local_name MANAGER PACKAGE: empty where it isn't known.
local_name() {
    if [[ $1 == apt-get ]]; then
        echo "$2"
    else
        awk -v manager="$1" -v package="$2" 'NR == 1 { for (i = 1; i <= NF; i++) column[$i] = i }
            $1 == package && manager in column { print $column[manager] }' <<<"$OTHER_NAMES"
    fi
}

# is_installed MANAGER PACKAGE
is_installed() {
    case $1 in
    apt-get) dpkg-query -W -f='${db:Status-Status}\n' "$2" | grep -x installed ;;
    dnf) rpm -q --whatprovides "$2" ;;
    pacman) pacman -T "$2" ;;
    brew) brew list "$2" ;;
    esac >/dev/null 2>&1
}

as_root() {
    if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

# Once is enough for a script.
update_apt_lists() {
    [[ -n ${apt_lists_are_fresh:-} ]] || as_root apt-get update -qq >&2
    apt_lists_are_fresh=1
}

# A name that another package only provides, like Ubuntu's chromium, has no candidate.
apt_offers() {
    LC_ALL=C apt-cache policy "$1" 2>/dev/null | grep '^  Candidate: [0-9]' >/dev/null
}

# install_packages MANAGER PACKAGE...
install_packages() {
    case $1 in
    apt-get)
        update_apt_lists
        as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends "${@:2}"
        ;;
    dnf) as_root dnf install -q -y "${@:2}" ;;
    pacman)
        if [[ " $* " == *" libcsv "* ]] && ! pacman -Si libcsv >/dev/null 2>&1; then
            echo "Install libcsv from the AUR, and then run this again."
            return 1
        fi
        as_root pacman -S --needed --noconfirm "${@:2}"
        ;;
    brew) brew install "${@:2}" ;;
    esac >&2
}

# need PACKAGE...
need() {
    local manager package name missing=() unknown=()
    manager=$(package_manager)
    for package in "$@"; do
        name=$(local_name "$manager" "$package")
        if [[ -z $name ]]; then
            unknown+=("$package")
        elif [[ $name != - ]] && ! is_installed "$manager" "$name"; then
            missing+=("$name")
        fi
    done
    ((${#unknown[@]} == 0)) || echo "Make sure that you have what Debian calls: ${unknown[*]}" >&2
    ((${#missing[@]})) || return 0
    echo "Installing ${missing[*]}" >&2
    install_packages "$manager" "${missing[@]}"
}

# want PACKAGE...: as need, but those that apt doesn't offer are left out, and listed in NOT_OFFERED.
# With nothing to install, it needs neither root nor the network.
want() {
    local package offered=()
    NOT_OFFERED=
    if [[ $(package_manager) != apt-get ]]; then
        need "$@"
        return
    fi
    for package in "$@"; do
        ! is_installed apt-get "$package" || continue
        [[ -n $(apt-get indextargets 'Created-By: Packages') ]] || update_apt_lists
        if apt_offers "$package"; then
            offered+=("$package")
        else
            NOT_OFFERED+=${NOT_OFFERED:+ }$package
        fi
    done
    ((${#offered[@]} == 0)) || need "${offered[@]}"
}

# Any gnuplot will do, and Debian's three exclude each other.
need_gnuplot() {
    command -v gnuplot >/dev/null || need gnuplot-nox
}

# need_device WAVEPROBE: installs PoCL, unless there is a device or a driver that only needs mending.
need_device() {
    local found
    ! "$1" devices >/dev/null 2>&1 || return 0
    # A fault in OpenGL is no reason to go without PoCL.
    found=$(WAVEPROBE_OPENGL_LIBRARY=none "$1" devices 2>&1) || true
    if [[ $found == *"can't be used"* || $found == *"is broken"* ]]; then
        printf '%s\n\n%s\n' "$found" "To measure the CPU instead, install PoCL (pocl-opencl-icd)." >&2
        return 3
    fi
    echo "There is no OpenCL device, so PoCL will provide one on the CPU." >&2
    need pocl-opencl-icd
}

need_for_tests() {
    need "${BUILD_PACKAGES[@]}" "${TEST_PACKAGES[@]}"
    need_gnuplot
    want "${OPTIONAL_TEST_PACKAGES[@]}"
}

# build FOLDER [CMAKE-OPTION...]
build() {
    # Homebrew keeps the Khronos headers out of the search path.
    if [[ $(package_manager) == brew ]]; then
        set -- "$@" -DCMAKE_PREFIX_PATH="$(brew --prefix opencl-headers);$(brew --prefix)"
    fi
    cmake -S "$SOURCE" -B "$1" "${@:2}" >/dev/null
    cmake --build "$1" -j "$(getconf _NPROCESSORS_ONLN)" -- -s >/dev/null
}
