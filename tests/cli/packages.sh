#!/usr/bin/env bash
# The .deb holds a working program, its manual, its completion and its scripts.
# shellcheck source=tests/support/cli.sh
. "$SOURCE/tests/support/cli.sh"
command -v dpkg-shlibdeps >/dev/null || skip "dpkg-dev is not installed"

exits 0 cpack --config "$BUILD/CPackConfig.cmake" -B made
dpkg-deb --field made/*.deb Depends >depends
has depends libcsv3
has depends libcjson1
has depends ocl-icd-libopencl1
dpkg-deb --extract made/*.deb deb
ls deb/usr/share/{man/man1/waveprobe.1*,bash-completion/completions/waveprobe,waveprobe/{vliw,lib/common}.gp}
exits 0 deb/usr/bin/waveprobe --version
grep -qE '^waveprobe [0-9.]+ \(commit [-0-9a-z]+\)$' out || fail "the version is not a release and a commit"

# shellcheck source=packaging/completion.sh
. deb/usr/share/bash-completion/completions/waveprobe
completions() {
    COMP_WORDS=("$WAVEPROBE" "$@") COMP_CWORD=$#
    _waveprobe "$WAVEPROBE" "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"
    echo "${COMPREPLY[*]}"
}
same "$(completions comp)" compare
same "$(completions run wa)" wavefront
same "$(completions compare --f)" --fail-on-regression
same "$(completions hi)" history
same "$(completions run --point wa)" wavefront.
same "$(completions history --only lat)" latency
same "$(completions --verb) $(completions -d 0 --qu) $(completions help su)" '--verbose --quick summary'
same "$(completions summary --sort wa) $(completions report --sort bandwidth.rea)" 'wavefront. bandwidth.read'
same "$(COLUMNS=40 && export COLUMNS && completions plot --chart latency.glo)" latency.global
same "$(completions compare --threshold '')$(completions run --build-options --)" ''

sed 's/\\-/-/g' "$SOURCE/packaging/waveprobe.1" >manual
for command in $(completions '' | tr ' ' '\n' | grep -v '^-'); do
    for word in $command $(completions "$command" --); do
        has manual " $word"
    done
done
