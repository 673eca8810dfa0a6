#!/usr/bin/env bash
# No command destroys a file that it didn't write, or one that it can't derive again. A file that has
# been changed since waveprobe wrote it stays, and one of which there is no record is backed up.
# shellcheck source=tests/support/cli.sh
. "$SOURCE/tests/support/cli.sh"
export WAVEPROBE_OPENCL_LIBRARY=$WORK/none.so

# A run as the first release stored it, and the same as this release does.
cp -r "$RELEASED/pocl-versions/3.1/1" released
mkdir present
cp released/{run,samples}.csv present
exits 0 "$WAVEPROBE" analyze present

# keeps FILE STATUS COMMAND...
keeps() {
    cp -r "$1" kept
    exits "${@:2}"
    diff -r kept "$1" || fail "${*:3} changed $1"
    rm -r kept
}

# backs_up FILE COMMAND...
backs_up() {
    cp "$1" kept
    exits 0 "${@:2}"
    has err "${1##*/}.bak"
    cmp kept "$1.bak" || fail "${*:2} didn't keep $1"
    ! cmp -s kept "$1" || fail "${*:2} didn't replace $1"
    rm kept "$1.bak"
}

fresh() {
    rm -rf run && cp -r "$1" run
}

# A person's own files, beside a typed curve in an unrelated subfolder.
for name in report.html findings.csv fp64.svg chip.svg; do
    rm -rf home && mkdir -p home/review
    printf '%s\n' series,x,y fp32,1,2720 fp64,1,544 >home/review/fp64.csv
    echo 'My own work' >"home/review/$name"
    backs_up "home/review/$name" "$WAVEPROBE" analyze home
done
has out 'close to 1:5'

# A report that someone sent is kept, even if it too is of a typed curve with no name.
mkdir friend
printf '%s\n' series,x,y fp32,1,900 fp64,1,450 >friend/fp64.csv
for sender in released friend; do
    exits 0 "$WAVEPROBE" report $sender -o home/review/report.html
    backs_up home/review/report.html "$WAVEPROBE" analyze home
done
fresh present
exits 0 "$WAVEPROBE" report run friend -o run/report.html
backs_up run/report.html "$WAVEPROBE" analyze run

# A typed curve's own report follows each edit and each new name, with no backup.
echo fp64,2,680 >>home/review/fp64.csv
exits 0 "$WAVEPROBE" analyze home --name 'My card'
has home/review/report.html 'My card'
same "$(<err)" '' "what an analysis of an edited curve says"

for release in released present; do
    fresh $release
    exits 0 "$WAVEPROBE" analyze run
    cmp run/findings.csv present/findings.csv || fail "the $release run's findings were not derived again"

    for name in report.html findings.csv fp64.svg; do
        fresh $release
        case $name in
        *.csv) printf '%s\n' probe,finding,value,status,note 'fp64,ratio,3,ok,my own estimate' ;;
        *) echo '<svg>My own drawing</svg>' ;;
        esac >run/$name
        if [[ $release == present && $name != report.html ]]; then
            keeps run/$name 2 "$WAVEPROBE" analyze run
            has err 'is left as it is'
        else
            backs_up run/$name "$WAVEPROBE" analyze run
        fi
    done

    # A note added to the findings is kept, in that file or in a copy of it.
    fresh $release
    sed -i '/^fp64,ratio,/s/close to/my remark: close to/' run/findings.csv
    exits 0 "$WAVEPROBE" analyze run
    grep -q 'my remark' run/findings.csv* || fail "a remark in the $release run's findings was lost"

    fresh $release
    printf '%s\n' series,x,y fp32,1,2720 fp64,1,544 >run/fp64.csv
    keeps run/fp64.csv 0 "$WAVEPROBE" analyze run
    has err 'fp64.csv differs from the samples beside it'
    is run fp64.ratio 5

    # An edited curve shows in the report at once.
    fresh $release
    awk 'BEGIN { FS = OFS = "," } $1 == "fp64" && $4 { $4 = $5 = $6 = 7.25 } 1' $release/fp64.csv >run/fp64.csv
    touch -d '1 minute ago' run/findings.csv
    keeps run 0 "$WAVEPROBE" report run --markdown
    has out '7.25 GFLOP/s'
    rm run/samples.csv
    exits 0 "$WAVEPROBE" report run --markdown
    has out '7.25 GFLOP/s'

    # Samples that are cut short between two rows, or within one.
    for size in '-n 1' '-n 20' '-n -3' '-c -7'; do
        fresh $release
        read -ra option <<<"$size"
        head "${option[@]}" $release/samples.csv >run/samples.csv
        keeps run 2 "$WAVEPROBE" analyze run
        has err samples.csv
    done

    fresh $release
    rm run/{samples,peak}.csv
    exits 0 "$WAVEPROBE" analyze run
    is run peak.fp32 "$(finding $release peak.fp32)"

    fresh $release
    sed -i 's/^revision.fp64,.*/revision.fp64,99/' run/run.csv
    keeps run 2 "$WAVEPROBE" analyze run
    has err 'newer revision of the probe fp64'
    keeps run 0 "$WAVEPROBE" report run --markdown
    has out 'FP32 peak'
done

# Where the samples can't show what is missing, the count of rows in run.csv does.
fresh present
echo "samples.fp64,$(($(grep -c ^fp64, run/samples.csv) + 1))" >>run/run.csv
keeps run 2 "$WAVEPROBE" analyze run
has err 'looks cut short'

# A plot in a run with no ledger may have been edited, though it looks like waveprobe's own.
fresh released
sed 's/FP64/My FP64/' present/fp64.svg >run/fp64.svg
backs_up run/fp64.svg "$WAVEPROBE" analyze run
exits 0 "$WAVEPROBE" analyze run
same "$(<err)" '' "what a second analysis says"

# An earlier backup stays too, and a picture keeps all of its bytes.
fresh present
printf 'My own\0picture' | tee mine >run/fp64.png
echo 'An earlier one' >run/fp64.png.bak
keeps run/fp64.png.bak 0 "$WAVEPROBE" report run --png
cmp mine run/fp64.png.2.bak || fail "the picture was not kept"

# Nor does a history or a report take the place of a run's file.
for command in history report; do
    fresh present
    backs_up run/findings.csv "$WAVEPROBE" $command released -o run/findings.csv
done

# A link is never written through.
fresh present
exits 0 "$WAVEPROBE" report "$RELEASED/pocl-versions/7.1/1" -o elsewhere.html
ln -sf ../elsewhere.html run/report.html
exits 2 "$WAVEPROBE" analyze run
[[ -L run/report.html ]] || fail "a link was replaced"
has err 'report.html is left as it is: it is a link'

# stays_a_link LINK COMMAND...: whether it leads to a file of waveprobe's own, or nowhere.
stays_a_link() {
    exits 0 "${@:2}"
    echo >>"$1" && mv "$1" target
    ln -s "$WORK/target" "$1"
    keeps target 2 "${@:2}"
    rm target
    exits 2 "${@:2}"
    has err "${1##*/} is left as it is: it is a link"
    [[ -L $1 && ! -e target ]] || fail "${*:2} replaced a link, or wrote through it"
    rm "$1"
}
mkdir typed
printf '%s\n' series,x,y fp32,1,2720 fp64,1,544 >typed/fp64.csv
stays_a_link history.csv "$WAVEPROBE" history released -o history.csv
stays_a_link linked.md "$WAVEPROBE" report typed -o linked.md
for name in fp64.svg chip.svg .waveprobe-written; do
    stays_a_link plots/$name "$WAVEPROBE" plot typed -o plots
done

# A report is replaced only while it is as waveprobe wrote it.
for name in post.md post.html; do
    exits 0 "$WAVEPROBE" report released -o $name
    exits 0 "$WAVEPROBE" report present -o $name
    mv $name sealed
    grep -v '^<!-- waveprobe ' sealed >unsealed
    cp unsealed $name
    backs_up $name "$WAVEPROBE" report present -o $name
    { echo 'My review'; cat sealed; } >$name
    keeps $name 2 "$WAVEPROBE" report present -o $name
    { cat sealed; echo 'My verdict'; } >$name
    keeps $name 2 "$WAVEPROBE" report present -o $name
    has err "$name is left as it is"
    { cat sealed; printf '\0My verdict'; } >$name
    keeps $name 2 "$WAVEPROBE" report present -o $name
    sed 's/FP32 peak/My heading/' sealed >$name
    keeps $name 2 "$WAVEPROBE" report present -o $name
done
