#!/usr/bin/env bash
# Installs, with micromamba, the drivers and tools from conda-forge that some tests and benchmarks
# use. Usage: scripts/get_drivers.sh [intel|pocl5|pocl7|cuda]...
set -euo pipefail
# shellcheck source=scripts/drivers.sh
. "$(dirname "$0")/drivers.sh"

declare -A packages=(
    [intel]=intel-opencl-rt
    [pocl5]=pocl-cpu=5.0
    [pocl7]=pocl-cpu=7.1
    [cuda]="cuda-nvcc-tools=12.9 cuda-nvdisasm=12.9"
)
(($#)) || set -- "${!packages[@]}"
for name in "$@"; do
    read -ra wanted <<<"${packages[$name]}"
    [[ -d $DRIVERS/$name/conda-meta ]] ||
        micromamba create -q -y -p "$DRIVERS/$name" -c conda-forge "${wanted[@]}" >&2
done
