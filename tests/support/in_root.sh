#!/usr/bin/env bash
# Runs a command in another Debian root, in the same folder. Usage: in_root.sh ROOT COMMAND...
set -euo pipefail
# The mounts are private, and go when the command does.
# shellcheck disable=SC2016
exec unshare --mount bash -ec '
    for folder in /proc /sys /dev "${TMPDIR:-/tmp}"; do
        mkdir -p "$0$folder"
        mount --rbind "$folder" "$0$folder"
    done
    exec chroot "$0" env -C "$PWD" "$@"' "$@"
