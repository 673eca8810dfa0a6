#!/usr/bin/env bash
# scripts/test.sh installs what a release has, and names the tests that it skips. The real apt
# simulates the installing, from stand-in package lists. A project of four tests stands in for ours.
# shellcheck source=tests/support/cli.sh
. "$SOURCE/tests/support/cli.sh"
# shellcheck source=scripts/lib/packages.sh
. "$SOURCE/scripts/lib/packages.sh"
command -v apt-get >/dev/null || skip "apt is not installed"

mkdir project bin
cp -r "$SOURCE/scripts" project
ln -s "$SOURCE/tests" project/tests
cat >project/CMakeLists.txt <<'PROJECT'
cmake_minimum_required(VERSION 3.16)
project(stand_in NONE)
enable_testing()
add_test(passes true)
add_test(fails false)
add_test(skips bash -c ". \"$SOURCE/tests/support/cli.sh\" && skip 'a tool is not installed'")
add_test(lengthy echo "retried: run 1 gave no answer for lds.banks")
set_tests_properties(lengthy PROPERTIES LABELS slow)
set_tests_properties(skips PROPERTIES SKIP_RETURN_CODE 77)
PROJECT
printf '#!/bin/sh\nexec "$@"\n' >bin/sudo
chmod +x bin/sudo
unset WAVEPROBE_NO_SKIP
export PATH=$WORK/bin:$PATH APT_CONFIG=$WORK/apt.conf DPKG_ADMINDIR=$WORK/system/var/lib/dpkg
printf '%s\n' "Dir \"$WORK/system\";" "Dir::State::status \"$DPKG_ADMINDIR/status\";" \
    'APT::Get::Simulate "true";' "APT::Sandbox::User \"$(id -un)\";" >apt.conf

# entries PACKAGE[|FIELD...]...
entries() {
    local package
    for package in "$@"; do
        printf 'Package: %s\nVersion: 1\nArchitecture: all\nMaintainer: none\nDescription: none\n' "${package//|/$'\n'}"
        printf 'Filename: none.deb\nSize: 1\n\n'
    done
}

# release PACKAGE...: a bare system, which has not yet fetched its list of those packages.
release() {
    rm -rf system && mkdir -p system/{etc/apt/{apt.conf,preferences}.d,var/{lib/{dpkg,apt/lists},cache/apt},archive}
    : >"$DPKG_ADMINDIR/status"
    echo "deb [trusted=yes] copy:$WORK/system/archive ./" >system/etc/apt/sources.list
    entries "$@" >system/archive/Packages
}

required=("${BUILD_PACKAGES[@]}" "${TEST_PACKAGES[@]}")
excludes='Provides: libclc-x.y|Conflicts: libclc-x.y'
snap_stub='chromium-browser|Provides: chromium'

# installs 'PACKAGE...' 'NOT OFFERED...': besides all that is required.
installs() {
    local wanted
    read -ra wanted <<<"$1"
    exits 0 project/scripts/test.sh -E fails
    same "$(awk '$1 == "Inst" { print $2 }' err | sort -u | xargs)" \
        "$(printf '%s\n' "${required[@]}" "${wanted[@]}" | sort | xargs)" "what is installed"
    same "$(sed -n "s/^This system's package lists lack: //p" out)" "$2" "what the lists lack"
    same "$(sed -n '/^These tests were skipped:$/,$p' out | grep '^ ' | xargs)" 'skips a tool is not installed' \
        "the list of skipped tests"
}

echo "Like Debian 12"
release "${required[@]}" 'mesa-opencl-icd|Depends: libclc-15' libclc-{15,19}"|$excludes" clang-{15,19,22} oclgrind chromium \
    llvm spirv-tools
installs 'mesa-opencl-icd libclc-15 clang-15 clang-19 clang-22 oclgrind chromium llvm spirv-tools' ''

echo "Like Ubuntu 22.04"
release "${required[@]}" 'mesa-opencl-icd|Depends: libclc-15' "libclc-15|$excludes" clang-15 oclgrind "$snap_stub" \
    llvm spirv-tools
installs 'mesa-opencl-icd libclc-15 clang-15 oclgrind llvm spirv-tools' 'clang-19 clang-22 chromium'

echo "Like Ubuntu 24.04, with a Mesa that excludes libclc 15"
release "${required[@]}" 'mesa-opencl-icd|Depends: libclc-20' libclc-{15,19,20}"|$excludes" clang-{15,19} oclgrind "$snap_stub" \
    llvm spirv-tools
installs 'mesa-opencl-icd libclc-20 clang-15 clang-19 oclgrind llvm spirv-tools' 'clang-22 chromium'

echo "With only what is required"
release "${required[@]}"
installs '' "${OPTIONAL_TEST_PACKAGES[*]}"

echo "Like Debian 13"
release "${required[@]}" 'mesa-opencl-icd|Depends: libclc-19' "libclc-19|$excludes" clang-19 chromium llvm spirv-tools
installs 'mesa-opencl-icd libclc-19 clang-19 chromium llvm spirv-tools' 'clang-15 clang-22 oclgrind'

echo "A second run installs nothing, and needs no archive"
installed=("${required[@]}" mesa-opencl-icd clang-19 chromium llvm spirv-tools)
entries "${installed[@]/%/|Status: install ok installed}" | grep -v -e ^Filename -e ^Size >"$DPKG_ADMINDIR/status"
rm -r system/archive
exits 0 project/scripts/test.sh -R passes
same "$(<err)" '' "what a second run says"
lacks out skipped

echo "A slow test runs only when it is asked for, and its retries are listed"
exits 0 project/scripts/test.sh -E fails
lacks out lengthy
has out 'The slow tests were left out'
for choice in --all '-R lengthy' '-L slow'; do
    read -ra options <<<"$choice"
    exits 0 project/scripts/test.sh "${options[@]}" -E fails
    same "$(sed -n '/were retried:$/{n;p}' out | xargs)" 'lengthy run 1 gave no answer for lds.banks' "the list of retries"
done

echo "A failed test still fails the script"
exits 8 project/scripts/test.sh
has out 'a tool is not installed'

echo "A required package that is missing stops it"
release "${required[@]/libcmocka-dev/another}"
exits 100 project/scripts/test.sh -E fails
has err libcmocka-dev
lacks out passes
