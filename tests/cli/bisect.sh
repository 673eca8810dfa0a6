#!/usr/bin/env bash
# The manual's own script for `git bisect run` with `compare`, on ten versions of a modelled driver.
# shellcheck source=tests/support/cli.sh
. "$SOURCE/tests/support/cli.sh"
# shellcheck source=tests/support/modelled_driver.sh
. "$SOURCE/tests/support/modelled_driver.sh"
command -v git >/dev/null || skip "git is not installed"
export WAVEPROBE_OPENCL_LIBRARY=$WORK/none.so GIT_CONFIG_GLOBAL=$WORK/git_settings
git config --global user.name Test
git config --global user.email test@example.invalid

manuals_script 2 | sed 's/fp64.fp32:5/fp64.fp32:3/' >step.sh

# Building the driver copies its description, and a run is modelled from that. `compare` is real.
mkdir tools
cat >tools/ninja <<'END'
#!/usr/bin/env bash
! grep -q unbuildable driver && cp driver ../installed
END
cat >tools/waveprobe <<'END'
#!/usr/bin/env bash
[[ $1 == run ]] || exec "$WAVEPROBE" "$@"
. "$SOURCE/tests/support/modelled_driver.sh"
read -r version factor state <../installed
modelled_runs "${*: -1}" "$version" 5 "$version" "$factor"
[[ $state != killed ]] || sed -i s/finished/unfinished/ "${*: -1}/5/run.csv"
END
chmod +x tools/*
modelled_runs good 0 5 0

# bisect CULPRIT [VERSION:STATE]...: from the culprit on, one kernel of twelve is 20% slower.
bisect() {
    local version factor state
    rm -rf driver && git init -q driver && cd driver
    for version in {1..10}; do
        factor=$( ((version < $1)) && echo 1 || echo 0.8)
        state=$(printf '%s\n' "${@:2}" | sed -n "s/^$version://p")
        echo "$version $factor $state" >driver
        git add driver && git commit -qm "Version $version"
    done
    git bisect start HEAD HEAD~9 >/dev/null
    PATH=$WORK/tools:$PATH exits 0 git bisect run sh ../step.sh
    same "$(git log -1 --format=%s refs/bisect/bad)" "Version $1" "the first bad commit"
    cd ..
    has out 'is the first bad commit'
}
for culprit in {2..10}; do
    bisect "$culprit"
done
bisect 8 5:unbuildable 4:killed 6:killed
has out 'cannot tell, since one of the new runs'
