#!/usr/bin/env bash
# Units, numbers and names as people type them.
# shellcheck source=tests/support/cli.sh
. "$SOURCE/tests/support/cli.sh"

cp -r "$SOURCE"/tests/data/typed/* .
exits 0 "$WAVEPROBE" analyze kib
is kib latency.level1_size 32768
exits 0 "$WAVEPROBE" analyze spaces
near spaces fp64.fp32_rate 2720.5 0.001
refuses 2 'fp64.csv, line 2' "$WAVEPROBE" analyze thousands
has err 2,720
has err decimal

# curve PROBE ROW...: a new folder `typed`, with that file.
curve() {
    rm -rf typed && mkdir typed
    printf '%s\n' "${@:2}" >"typed/$1.csv"
}

# latency_in X-UNIT X-FACTOR Y-UNIT Y-FACTOR: the curve in `kib`, in other units.
latency_in() {
    curve latency "$(awk -F, -v OFS=, -v CONVFMT=%.12g -v xu="$1" -v xf="$2" -v yu="$3" -v yf="$4" \
        'NR > 1 { $2 *= xf; $3 = xu; $4 *= yf; $5 = yu } 1' kib/latency.csv)"
}

while read -r x_unit x_factor y_unit y_factor; do
    latency_in "$x_unit" "$x_factor" "$y_unit" "$y_factor"
    exits 0 "$WAVEPROBE" analyze typed
    [[ ! -s err ]] || fail "$x_unit and $y_unit drew a remark"
    cmp kib/findings.csv typed/findings.csv || fail "$x_unit and $y_unit give other findings"
done <<'END'
KB 1 ns 1
kb 1 µs 0.001
MiB 0.0009765625 μs 0.001
MB 0.0009765625 us 0.001
bytes 1024 NS 1
END

for row in 2.72,TFLOP/s 2.72,TFLOPS '2720,GFLOP/sec' 2720000,mflops; do
    curve fp64 series,x,y,y_unit "fp32,1,$row" fp64,1,544,GFLOP/s
    exits 0 "$WAVEPROBE" analyze typed
    is typed fp64.fp32_rate 2720
    is typed fp64.ratio 5
done

latency_in pages 1 ns 1
refuses 2 'x_unit "pages" is unknown' "$WAVEPROBE" analyze typed
latency_in KiB 1 GB/s 1
refuses 2 "y_unit \"GB/s\" doesn't fit this curve" "$WAVEPROBE" analyze typed
curve bandwidth series,x,y,y_unit read,4096,80,Gb/s
refuses 2 'may mean bits or bytes' "$WAVEPROBE" analyze typed
latency_in KiB 1 jiffies 1
exits 0 "$WAVEPROBE" analyze typed
has err 'y_unit "jiffies" is unknown'
has out '30 jiffies'

# Without its unit, a curve is refused where an answer can't be true, and only there.
latency_in '' 1 '' 1
refuses 2 'no device has a level1_size of 32 B' "$WAVEPROBE" analyze typed
has err 'add a column x_unit'
[[ ! -e typed/findings.csv ]] || fail "findings were written"
refuses 2 'taken as bytes' "$WAVEPROBE" summary typed
latency_in '' 0.0009765625 ns 1
refuses 2 'taken as bytes' "$WAVEPROBE" analyze typed
for factor in 0.001 1e-9 1000; do
    latency_in KiB 1 '' $factor
    refuses 2 'add a column y_unit' "$WAVEPROBE" analyze typed
done
latency_in '' 1024 '' 1
exits 0 "$WAVEPROBE" analyze typed
[[ ! -s err ]] || fail "bytes and nanoseconds drew a remark"
is typed latency.level1_size 32768
for row in fp64:fp32,1,2720000 bandwidth:memory_read,1,176000 transfer:pinned_to_device,67108864,12000; do
    curve "${row%:*}" series,x,y "${row#*:}"
    refuses 2 'add a column y_unit' "$WAVEPROBE" analyze typed
done
curve lines series,x,y span,{256,512,1024,2048},300 span,{2304,3072,4096,8192},420
refuses 2 'no device has a tlb_reach' "$WAVEPROBE" analyze typed
curve vliw series,x,y chains,{1\,1,2\,2,3\,3,4\,4,{5,6,7,8,10,12,16}\,5}e12
exits 0 "$WAVEPROBE" analyze typed
is typed vliw.width 5
curve bandwidth series,x,y read,{8,12,16,24,32},1000 read,{64,128,256,512,1024},200
exits 0 "$WAVEPROBE" analyze typed
has err 'series read is taken to start at 8 B'
is typed bandwidth.level1_read 1000

# A unit also counts in a series that the probe only adds as it searches.
cp -r "$SOURCE/tests/data/modelled/polaris-8-waves" bytes
curve occupancy "$(awk -F, 'NR == 1 { print $0 ",x_unit"; next }
    { print $1 == "local" ? $1 "," $2 / 1024 "," $3 ",KiB" : $0 "," }' bytes/occupancy.csv)"
for folder in bytes typed; do
    exits 0 "$WAVEPROBE" analyze $folder
    is $folder occupancy.local_memory_per_unit 65536
done

# A plain, a no-break, a narrow no-break, a thin and a figure space.
for space in ' ' $'\xc2\xa0' $'\xe2\x80\xaf' $'\xe2\x80\x89' $'\xe2\x80\x87'; do
    curve fp64 series,x,y "fp32,1,12${space}720.5"
    exits 0 "$WAVEPROBE" analyze typed
    near typed fp64.fp32_rate 12720.5 0.001
done

curve latency 'Region size,Latency (ns)' 4,30 8,30
refuses 2 'a typed curve has the header series,x,y' "$WAVEPROBE" analyze typed
has err 'for 4096 bytes'
mv typed/{latency,my-card}.csv
refuses 2 'series,x,y' "$WAVEPROBE" analyze typed/my-card.csv

curve fp64 series,x,y fp32,1,2720 fp64,1,544
override=$'\xe2\x80\xae' isolate=$'\xe2\x81\xa7'
exits 0 "$WAVEPROBE" analyze typed --name "HD ${override}5870$isolate ]]> <&"
has out 'HD 5870 ]]> <&'
xmllint --noout typed/fp64.svg || fail "the plot is not well formed"
has typed/fp64.svg 'HD 5870'
for file in typed/fp64.svg typed/report.html; do
    lacks $file "$override"
    lacks $file "$isolate"
done
exits 0 "$WAVEPROBE" analyze typed --name 'HD 5870'
exits 0 "$WAVEPROBE" report typed --markdown
has out 'HD 5870'
lacks out ']]'

cp -r "$SOURCE/tests/data/simulated/gt200" .
refuses 2 'has a run.csv of its own' "$WAVEPROBE" analyze gt200 --name Other
