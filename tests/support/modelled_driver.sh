# shellcheck shell=bash
# Runs of a driver that doesn't exist. Nothing in them is measured.

# modelled_runs FOLDER VERSION COUNT SEED [FACTOR [NOISE]]: that many runs of fp64. Shape 3 of fp32,
# on which no finding rests, is multiplied by FACTOR. Each value strays by up to NOISE, or 1%.
modelled_runs() {
    local run
    for ((run = 1; run <= $3; run++)); do
        mkdir -p "$1/$run"
        printf '%s\n' key,value 'device_name,Modelled card' 'platform_name,Model' "driver_version,$2" \
            outcome,finished revision.fp64,1 >"$1/$run/run.csv"
        awk -v seed=$((1000 * $4 + run)) -v factor="${5:-1}" -v noise="${6:-0.01}" 'BEGIN {
            seed = (seed * seed * 31 + 7) % 2147483647
            print "series,x,x_unit,y,y_unit,note"
            for (i = 0; i < 12; i++) {
                # Park and Miller: every awk then gives the same numbers.
                for (turn = 0; turn < 3; turn++) seed = seed * 16807 % 2147483647
                x = i % 6 + 1
                y = (i < 6 ? 1000 : 500) * x * (1 + noise * (2 * seed / 2147483647 - 1)) * (i == 2 ? factor : 1)
                printf "fp%d,%d,shape,%.2f,GFLOP/s,\"8 x %s%d; fma\"\n", i < 6 ? 32 : 64, x, y,
                    i < 6 ? "float" : "double", 2 ^ (x + 1)
            }
        }' >"$1/$run/fp64.csv"
    done
}
