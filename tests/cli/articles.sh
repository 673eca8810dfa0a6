#!/usr/bin/env bash
# Claims are decided only on their own hardware, and the worked examples are derived.
# shellcheck source=tests/support/cli.sh
. "$SOURCE/tests/support/cli.sh"
export WAVEPROBE_OPENCL_LIBRARY=$WORK/none.so

exits 0 "$WAVEPROBE" articles --csv
has out article,claim,hardware,claimed,measured,verdict
has out 'There is a video decoder,TeraScale,present,,out of reach'
has out 'The design is VLIW4,Cayman,4,,not measured'
same "$(grep -o '[0-9],derived' out | cut -c1 | xargs)" "6 4 4 5 4" "the examples' cycles"

exits 0 "$WAVEPROBE" articles
same "$(sed -n 's/.*derived: . cycles, \(.*\) idle.*/\1/p' out | tail -3 | xargs)" "6 3 0" "the idle slots"
same "$(grep '^      cycle' out | head -10 | tr -dc 'A-O\n' | xargs)" \
    "AB CDE F GHIJ K LMNO ABDE CFHI GJKM LNO" "the timetables"

typed card 'device_name,Cayman|device_type,GPU' vliw,width,4 wavefront,size,32
exits 0 "$WAVEPROBE" articles card --csv
has out 'The design is VLIW4,Cayman,4,4,reproduced'
has out 'The design is VLIW5,RV770 and Cypress,5,4,other hardware'
has out 'Cypress and Cayman",64,32,differs'

typed cpu 'device_name,Cayman|device_type,CPU' vliw,width,4 wavefront,size,64
mkdir real
while read -r run; do
    cp -r "$(dirname "$run")" "$(mktemp -d -p real)"
done < <(grep -rlx --include=run.csv device_type,CPU "$RELEASED")
for runs in cpu real; do
    exits 0 "$WAVEPROBE" articles $runs --csv
    has out 'other hardware'
    lacks out ,reproduced,
    lacks out ,differs,
done

# The tally comes first, every device is covered, and a try without an answer is not "not measured".
typed other 'device_name,Cypress|device_type,GPU' vliw,width,5 'wavefront,size,,inconclusive,too noisy' peak,fp32,2000
exits 0 "$WAVEPROBE" articles card other --article terascale
same "$(head -n 1 out)" "Of 24 claims: 1 contradicted, 2 reproduced, 3 measured only for comparison, 14 not measured and 4 out of reach."
has out 'reproduced: 4 on Cayman'
has out 'reproduced: 5 on Cypress'
has out 'inconclusive on Cypress; too noisy'
has out 'The plot that tests it is vliw.svg'
lacks out 'RDNA'
exits 0 "$WAVEPROBE" articles other --article 2 --csv
has out 'Cypress and Cayman",64,,inconclusive'
refuses 2 'no article matches' "$WAVEPROBE" articles --article 6
refuses 2 'more than one article' "$WAVEPROBE" articles --article HD

# A claim for each unit and clock is never set beside a whole device's rate.
typed sized 'device_name,Mine' peak,fp32,1280 occupancy,units,10 instructions,clock,1000
exits 0 "$WAVEPROBE" articles sized other --csv
has out 'RV770,160 op/clock/unit,128,other hardware,op/clock/unit'
has out 'RV770,160 op/clock/unit,,other hardware,,peak,fp32,Cypress'
printf '%s\n' key,value device_name,Cypress compute_units,20 >sized/run.csv
exits 0 "$WAVEPROBE" articles sized --csv
has out 'Cypress,160 op/clock/unit,,inconclusive'

# Noise neither reproduces a claim nor contradicts it.
while read -r device finding claim verdict; do
    typed noise "device_name,${device//_/ }|device_type,GPU"
    printf '%s\n' probe,finding,value,low,high,status "$finding" >noise/findings.csv
    exits 0 "$WAVEPROBE" articles noise --csv
    grep -q "${claim//_/ }.*,$verdict," out || fail "$finding is not $verdict"
done <<'END'
GeForce_GTX_280 branch,divergent_overhead,1.01,0.99,1.03,ok GeForces_a_little inconclusive
GeForce_GTX_280 branch,divergent_overhead,1.001,0.98,1.02,ok GeForces_a_little inconclusive
GeForce_GTX_280 branch,divergent_overhead,1.05,1.03,1.07,ok GeForces_a_little reproduced
GeForce_GTX_280 branch,divergent_overhead,1.15,1.08,1.22,noisy GeForces_a_little reproduced
GeForce_GTX_280 branch,divergent_overhead,1,0.998,1.002,ok GeForces_a_little differs
ATI_RV770 branch,divergent_overhead,1.01,0.99,1.035,ok Radeons_nothing reproduced
ATI_RV770 branch,divergent_overhead,1.01,0.8,1.3,noisy Radeons_nothing inconclusive
ATI_RV770 latency,level1_size,16384,8192,32768,noisy first_cache_is_16 reproduced
ATI_RV770 latency,level1_size,16384,16384,,ok first_cache_is_16 inconclusive
ATI_RV770 latency,level1_size,8192,8192,,ok first_cache_is_16 inconclusive
Cypress fp64,fp64_rate,500,,,noisy There_is_FP64 reproduced
END

# A simulated GTX 285's curve stands beside the model's, and follows that of waves of 32.
exits 0 "$WAVEPROBE" articles "$SOURCE/tests/data/simulated/gt200" --article 'hd 4870'
for row in 'measured .* 1.00 0.51 0.68 0.51 0.51 0.51' 'model: waves of 16 .* 1.00 0.50 0.67 0.50 0.50 0.50 0.50 0.50' \
    'model: waves of 32 .* 1.00 0.50 0.67 0.50 0.50 0.50' 'model: waves of 64 .* 1.00 0.50 0.67 0.50'; do
    grep -q "^    $row$" out || fail "the table lacks $row"
done
exits 0 "$WAVEPROBE" report "$SOURCE/tests/data/simulated/gt200" -o -
same "$(sed -n '/id="claims"/,$p' out | grep -c '<polyline class="model')" 3

# Every claim names a finding that its probe has.
while IFS=. read -r probe name; do
    exits 0 "$WAVEPROBE" explain "$probe"
    has out "  $name "
done < <("$WAVEPROBE" articles | sed -n 's/.* (\([a-z0-9]*\.[a-z0-9_]*\))$/\1/p' | sort -u)
