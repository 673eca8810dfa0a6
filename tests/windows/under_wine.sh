#!/usr/bin/env bash
# A zip's executable, under Wine on PoCL. Usage: under_wine.sh ZIP [WRAPPER...], where the wrapper
# runs a command in a system that has the right Wine.
# shellcheck source=tests/support/cli.sh
. "$SOURCE/tests/support/cli.sh"

unzip -q "$1"
mv waveprobe-* 'Grafikkarte ü 显卡'
cd 'Grafikkarte ü 显卡'
ls README.txt notices/{libcsv.txt,cjson.txt,LGPL-2.1.txt,mingw-w64.txt,libcsv_*.orig.tar.*}
same "$(objdump -p waveprobe.exe | sed -n 's/.*DLL Name: //p' | LC_ALL=C sort | xargs)" \
    'KERNEL32.dll SHELL32.dll SHLWAPI.dll msvcrt.dll' "the libraries that it needs"

wine=("${@:2}" env WINEPREFIX="$WORK/wine" WINEDEBUG=-all 'WINEDLLOVERRIDES=mscoree,mshtml=' LC_ALL=C.UTF-8
    OCL_ICD_VENDORS=pocl.icd POCL_CACHE_DIR="$WORK/cache" wine)
"${wine[@]}" wineboot --init >/dev/null 2>&1

label="a \"b\" c\\ é"
run=ергебнис/one
until_answered $run 'fp64.fp32_rate lds.latency wavefront.size' \
    exits 0 "${wine[@]}" waveprobe.exe run vliw branch wavefront lds fp64 --quick -o 'ергебнис\one' --label "$label"
has "$WORK/out" 'ергебнис\one\report.html'
has $run/run.csv 'label,"a ""b"" c\ é"'
has $run/run.csv 'os,"Windows'
lacks $run/findings.csv failed
measured $run fp64.fp32_rate
measured $run lds.latency
is $run wavefront.size 1

mkdir again && cp $run/{run,samples}.csv again
exits 0 "$WAVEPROBE" analyze again
exits 0 "$WAVEPROBE" compare $run again --csv --fail-on-regression
exits 0 "$WAVEPROBE" summary $run/report.html --json
mv "$WORK/out" from_windows.json
exits 0 "${wine[@]}" waveprobe.exe summary again/report.html --json
same "$(jq -c .runs "$WORK/out")" "$(jq -c .runs from_windows.json)" "what each system reads in the other's report"
same "$(cut -d, -f1-3 $run/findings.csv)" "$(cut -d, -f1-3 again/findings.csv)" "what Linux derives"

# Two workers take turns through their pipes, and a variable reaches only its own side.
exits 0 "${wine[@]}" waveprobe.exe versus --point fp64.fp32:5 --quick --time-limit 1 --new SOME_NAME=1 --csv -o turns
mv "$WORK/out" from_versus
grep -Eq '^fp64,fp32:5,[0-9.]+,[0-9.]+,' from_versus || fail "versus has no value for both sides: $(cat from_versus)"
has turns/new/003/run.csv env.SOME_NAME
lacks turns/old/003/run.csv env.SOME_NAME
exits 0 "$WAVEPROBE" compare turns/old turns/new --points
has "$WORK/out" 'The sides took turns'

# Older drivers keep NVML in a folder of their own. It is a 64-bit library, and so are the fault layer and
# the Mesa that is installed.
if [[ $1 == *win64.zip ]]; then
    nvsmi="$WORK/wine/drive_c/Program Files/NVIDIA Corporation/NVSMI"
    mkdir -p "$nvsmi"
    x86_64-w64-mingw32-gcc -shared "$SOURCE/tests/layer/mock_nvml.c" -o "$nvsmi/nvml.dll"
    POSE_1030=cl_nv_device_attribute_query POSE_4008=u32:3 POSE_4009=u32:0 OPENCL_LAYERS=$BUILD/tests/libfault_layer.so \
        exits 0 "${wine[@]}" waveprobe.exe run sustained --duration 2 -o sensors
    is sensors sustained.clock 1980

    # Wine's WGL draws through llvmpipe. It needs an X server, which Wine looks for only as it starts.
    WINEPREFIX=$WORK/wine wineserver -w
    until_answered drawn pixels.wave_size exits 0 on_renderer 8 xvfb-run -a \
        "${wine[@]}" waveprobe.exe run pixels --quick -d llvmpipe -o drawn
    WINEPREFIX=$WORK/wine wineserver -w
    is drawn pixels.wave_width 4
    is drawn pixels.wave_height 2
fi

# A frozen worker stands in for a driver that hangs.
timeout 60 bash -c 'until pkill -STOP -f "waveprobe[.]exe.* worker probe .*--probes=sustaine[d]"; do sleep 0.2; done' &
exits 1 "${wine[@]}" waveprobe.exe run sustained --duration 60 --timeout 10 -o late -d 0
has late/findings.csv 'no progress'
# Wine takes a moment to end a process that is inside a Linux library.
timeout 5 pidwait -f 'waveprobe[.]exe.* worker' || (($? == 1)) || fail "a worker is still running"

terminal() {
    tmux -u -S "$WORK/terminal" "$@"
}

# shows PATTERN: within two minutes.
shows() {
    for _ in {1..240}; do
        terminal capture-pane -pJ -S - >"$WORK/out" || break
        ! grep -q "$1" "$WORK/out" || return 0
        sleep 0.5
    done
    fail "the console never showed: $1"
}

# With no arguments in a console of its own, as after a double-click. Ctrl-C ends the run early.
trap 'terminal kill-server 2>/dev/null || true; rm -rf "$WORK"' EXIT
terminal new-session -d -x 200 -y 50 "${wine[@]}" waveprobe.exe
shows 'wavefront *\[.*left'
terminal send-keys C-c
shows 'close this window'
has "$WORK/out" report.html
has results/*/*/*/run.csv outcome,interrupted
has results/*/*/*/findings.csv branch,granularity
sleep 1
terminal has-session || fail "the window closed by itself"
terminal send-keys Enter
timeout 10 pidwait -f "^tmux -u -S $WORK/terminal" || (($? == 1)) || fail "Enter left the window open"
