# Functions on numbers, on text and on the cells of a CSV file, which every script may use.
#
# Text from the files is only ever held in variables, with enhanced text off. It never reaches
# `eval`, a macro or a file name.

set encoding utf8

known(value) = value == value
or_else(value, other) = known(value) ? value : other
larger(a, b) = !known(a) || b > a ? b : a
smaller(a, b) = !known(a) || b < a ? b : a
within(value, least, most) = larger(least, smaller(value, most))

clipped(text, n) = strlen(text) > n ? text[1:n - 1].'…' : text
joined(a, separator, b) = a eq '' || b eq '' ? a.b : a.separator.b
listed(list, name) = name ne '' && strstrt(' '.list.' ', ' '.name.' ') > 0
replaced(text, part, by) = strstrt(text, part) ? \
    text[1:strstrt(text, part) - 1].by.text[strstrt(text, part) + strlen(part):] : text
capital(text) = text ne '' && strstrt(small_letters, text[1:1]) ? \
    capitals[strstrt(small_letters, text[1:1]):strstrt(small_letters, text[1:1])].text[2:] : text
small_letters = 'abcdefghijklmnopqrstuvwxyz'
capitals = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ'
also(a, b) = joined(a, ', ', b)
then(a, b) = joined(a, '. ', capital(b))
sentence(text) = text eq '' ? '' : capital(text).'.'

# A letter's width over the font's size, in the widest of the usual sans-serif fonts.
letter = 0.6
width_of(text, size) = letter * size * strlen(text)
letters_in(room, size) = int(larger(10, room / (0.92 * letter * size)))

# Text that is broken at spaces into lines of at most `most` letters. A longer word is broken too.
space_before(text, i, least) = i < least ? 0 : text[i:i] eq ' ' ? i : space_before(text, i - 1, least)
or_at(place, most) = place ? place : most
line_end(text, most) = strlen(text) <= most ? strlen(text) : or_at(space_before(text, most + 1, larger(2, most - 40)), most)
after_line(text, most) = trim((text.' ')[line_end(text, most) + 1:])
line_count(text, most) = text eq '' ? 0 : 1 + line_count(after_line(text, most), most)
line_at(text, most, n) = n > 1 ? line_at(after_line(text, most), most, n - 1) : trim(text[1:line_end(text, most)])

# gnuplot fills an empty last cell from the row before, and cuts a quoted cell at its first comma.
# waveprobe hands it copies that avoid both.
set datafile commentschars ''
set datafile separator ','
unguarded(text) = text[1:1] eq "'" ? text[2:] : text
cell(n) = unguarded(strcol(n))
number_in(n) = $0 == 0 || cell(n) eq '' ? NaN : real(cell(n))
