#!/usr/bin/env bash
# --point, --build-options and --kernels, on PoCL.
# shellcheck source=tests/support/cli.sh
. "$SOURCE/tests/support/cli.sh"

run() {
    exits "$1" on_pocl "$WAVEPROBE" run -d 0 --quick -o "$2" "${@:3}"
}

# point RUN PROBE SERIES,X: its status
point() {
    grep "^$3," "$1/$2.csv" | cut -d, -f8
}

passed_its_check() {
    [[ $(point "$@") =~ ^(ok|noisy|inconclusive)$ ]] || fail "$2's point $3 is \"$(point "$@")\""
}

run 0 few --point fp64.fp32:5 --point wavefront.divergence:8 --point latency.global:5KiB
same "$(tail -qn +2 few/{wavefront,fp64,latency}.csv | cut -d, -f1,2 | xargs)" \
    'all_heavy,0 divergence,8 fp32,5 global,5120' "the points that were measured"
same "$(cut -d, -f2,3 few/samples.csv | sort -u | wc -l)" 5 "the count of points in the samples, with the header"
same "$(property few points)" 'fp64.fp32:5 latency.global:5120 wavefront.divergence:8'
has out 'fp32, shape 5'
exits 0 "$WAVEPROBE" analyze few
same "$(tail -n +2 few/findings.csv | cut -d, -f3,7 | sort -u)" ,inconclusive "the findings of a few points"
exits 0 "$WAVEPROBE" summary few/report.html
has out 'Only chosen points'

refuses 2 'its series are fp32 and fp64' on_pocl "$WAVEPROBE" run --point fp64.fp16:5 -o never
refuses 2 'the series has x = 2, 4, 5' on_pocl "$WAVEPROBE" run --point fp64.fp32:99 -o never
refuses 2 'measured with --thorough' on_pocl "$WAVEPROBE" run --point fp64.fp32:1 -o never
refuses 2 'run the whole of lines' on_pocl "$WAVEPROBE" run --point lines.stride:64 -o never
refuses 2 'one long measurement' on_pocl "$WAVEPROBE" run --point sustained.rate:1 -o never
refuses 2 'PROBE.SERIES:X' on_pocl "$WAVEPROBE" run --point fp64.fp32 -o never
refuses 2 'cannot read the folder' on_pocl "$WAVEPROBE" run --kernels nowhere -o never
refuses 2 'holds no source' on_pocl "$WAVEPROBE" run fp64 --kernels few -o never

exits 0 "$WAVEPROBE" kernels fp64 -o for_gpu
has out 'for a GPU with every feature'
exits 0 on_pocl "$WAVEPROBE" kernels fp64 lds latency branch -d 0 -o own
has out 'on Portable Computing Language'
[[ -f own/fp64-fp32-7.cl && ! -f for_gpu/fp64-fp32-7.cl ]] || fail "the two sets don't differ as they say"

# edit FOLDER FILE SED-SCRIPT
edit() {
    rm -rf "$1" && cp -r own "$1"
    sed -i "$3" "$1/$2"
    ! cmp -s "own/$2" "$1/$2" || fail "$2 was not edited"
}

# Both the edit and the option must reach the compiler for this to build.
edit needy fp64-fp32-5.cl 's/$/\r/; 1i #if WANTED != 7\n#error the option is missing\n#endif'
run 1 without --point fp64.fp32:5 --kernels needy
has without/fp64.log 'the option is missing'
run 0 with fp64 --kernels needy --build-options '-D WANTED=7 -w'
passed_its_check with fp64 fp32,5
has out 'This is an experiment, built with -D WANTED=7 -w, with edits to fp64-fp32-5.cl'
cmp {needy,with/kernels}/fp64-fp32-5.cl
run 0 again --point fp64.fp32:5 --kernels with/kernels --build-options -DWANTED=7
same "$(property again kernels)" "$(property with kernels)" "the record of the same edit"
exits 0 "$WAVEPROBE" compare few with/report.html
has out 'build_options: (none) -> -D WANTED=7 -w'
has out 'kernels: (none) -> edits to fp64-fp32-5.cl'
mkdir both && cp -r few with both
refuses 2 'different build options or kernels' "$WAVEPROBE" compare both with
run 1 bad_option --point fp64.fp32:5 --build-options -no-such-option
same "$(point bad_option fp64 fp32,5)" failed

# Less work is wrong output, whether the edit drops iterations, steps or a whole chain.
for script in 's/iteration < iterations/iteration < iterations - iterations \/ 8/' \
    's/^ *CHAINS_ITERATION$/if (iteration % 4 != 3) { CHAINS_ITERATION }/' '/^#define CHAINS(X)/s/ X(1, 11)$//'; do
    edit lazy fp64-fp32-5.cl "$script"
    rm -rf cheat
    run 1 cheat fp64 --kernels lazy
    grep -q '^fp32,5,shape,,,,.*failed,"wrong output' cheat/fp64.csv || fail "less work is not caught: $script"
    passed_its_check cheat fp64 fp32,6
done
exits 1 "$WAVEPROBE" compare few cheat --points --fail-on-regression --csv
verdict fp64.fp32:5 broken

# Square roots settle at 1 however many there are, so an edit of such a kernel gets no value.
exits 0 on_pocl "$WAVEPROBE" kernels -d 0 --point peak.sqrt:1 -o roots
sed -i '/^#define UNROLL/s/code code/code/' roots/peak-sqrt-1.cl
exits 0 on_pocl "$WAVEPROBE" run -d 0 -o fewer --point peak.sqrt:1 --kernels roots
same "$(point fewer peak sqrt,1)" inconclusive "the status of an edit that can't be checked"

# Less work also fails in other kinds of kernel, and for the points that a search adds.
rm -r lazy && cp -r own lazy
sed -i 's/\(iteration\|phase\) < \(2 \* \)\?iterations/& - iterations \/ 4/' lazy/*.cl
run 1 all_lazy lds branch --point latency.global:5KiB --kernels lazy
same "$(tail -qn +2 all_lazy/{lds,branch,latency}.csv | cut -d, -f4 | sort -u)" '' "the values of lazy kernels"
has err 'none of these points uses the edited'

# One file is enough, and an edit that nothing would use is never passed over in silence.
mkdir lone && cp needy/fp64-fp32-5.cl lone && touch lone/mine.cl
run 1 from_lone --point fp64.fp32:5 --kernels lone
has err 'no kernel of these probes is named mine.cl'
refuses 2 'none of these points uses the edited fp64-fp32-5.cl' \
    on_pocl "$WAVEPROBE" run --point fp64.fp32:6 --kernels needy -o never
run 0 unedited --point fp64.fp32:5 --kernels for_gpu
has err 'no source in for_gpu has been edited'
[[ ! -e never ]] || fail "a refused run left a folder"
