#!/usr/bin/env bash
# A report that gives no data is named with the true cause, whether it is given or lies in a folder.
# shellcheck source=tests/support/cli.sh
. "$SOURCE/tests/support/cli.sh"

typed run 'device_name,Card' lds,banks,32,ok,
exits 0 "$WAVEPROBE" report run -o sent.html

# is_named FILE CAUSE: the file has the text from the standard input, and lies beside a good report.
is_named() {
    rm -rf inbox && mkdir -p inbox/new && cp sent.html inbox
    cat >"inbox/new/$1"
    refuses 2 "$2" "$WAVEPROBE" summary "inbox/new/$1"
    exits 0 "$WAVEPROBE" summary inbox
    has out Card
    same "$(wc -l <err)" 1 "the count of notes"
    has err "note: inbox/new/$1 "
    has err "$2"
    has err 'is left out'
}

for size in 0 30 150 5000; do
    head -c $size sent.html | is_named report.html 'is cut short'
done
head -c 5000 sent.html | is_named 'Card (2).HTM' 'is cut short'
grep -v '^<template' sent.html | is_named a.html 'it was taken out'
is_named a.html 'an earlier waveprobe' <"$(echo "$RELEASED"/amd-epyc/*/20261226T072912Z/report.html)"

for encoding in UTF-16 UTF-16BE UTF-32; do
    iconv -f UTF-8 -t $encoding sent.html | is_named a.html UTF-16
done
for width in 10 75; do
    sed 's/=/=3D/g' sent.html | sed -E "s/.{$width}/&=\r\n/g" | is_named a.html quoted-printable
done
for before in '' x xx; do
    { printf 'Subject: My card\n\n' && printf %s "$before" | cat - sent.html | base64; } | is_named a.eml base64
done
sed 's/&/\&amp;/g; s/</\&lt;/g; s/>/\&gt;/g' sent.html | is_named a.html 'shows its source'

# An archive is known by its name, or by its first bytes.
cmake -E tar cf runs.zip --format=zip run
is_named runs.ZIP 'npack it' <runs.zip
is_named a.html 'npack it' <runs.zip
tar c sent.html | is_named a.html 'npack it'
gzip <sent.html | is_named a.html 'npack it'
tar cz run | is_named runs.tar.gz 'npack it'
refuses 2 'unpack it' "$WAVEPROBE" analyze runs.zip

rm inbox/new/*
{ printf 'Subject: My card\n\n' && cat sent.html; } >inbox/new/plain.eml
exits 0 "$WAVEPROBE" summary inbox
has err 'plain.eml is a mail'

# Other pages are nobody's loss, in whatever encoding.
rm inbox/new/*
echo '<html lang="en"><title>waveprobe: my review</title></html>' >inbox/review.html
echo '<html lang=3D"en"><title>Sales</title></html>' | tee inbox/mail.eml inbox/new/report.html |
    iconv -t UTF-16 >inbox/wide.html
touch inbox/empty.html
exits 0 "$WAVEPROBE" history run -o inbox/history.html
exits 0 "$WAVEPROBE" summary inbox
same "$(<err)" '' "what is said of other pages"
