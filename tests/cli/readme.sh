#!/usr/bin/env bash
# The README's summary is that of the run that it links to.
# shellcheck source=tests/support/cli.sh
. "$SOURCE/tests/support/cli.sh"

run=$(sed -n 's/.*\[a real run\](\([^)]*\)).*/\1/p' "$SOURCE/README.md")
[[ -n $run ]] || fail "the README links to no run"
[[ -d $SOURCE/$run ]] || skip "$run has been removed"
exits 0 "$WAVEPROBE" summary "$SOURCE/$run"
same "$(sed -n '/^Summary: /,/^```/p' "$SOURCE/README.md" | head -n -1)" "$(<out)" "the summary in the README"
