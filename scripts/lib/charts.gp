# Reads $charts, the description of a page's charts. The HTML report draws from the same
# description, and docs/plots.md gives its format.

# Each line is "key name: text", where the name may be missing.
entries = |$charts|
array Key[entries]
array Name[entries]
array Text[entries]
do for [i = 1:entries] {
    colon = strstrt($charts[i], ':')
    head = colon ? $charts[i][1:colon - 1] : ''
    Key[i] = word(head, 1)
    Name[i] = word(head, 2)
    Text[i] = trim(($charts[i].' ')[colon + 1:])
}
starts_chart(i) = listed('lines bars timeline', Key[i])

# The line of chart number `chart` that has that key and name, and its text.
entry_of(key, name) = int(sum [e = First[chart]:Last[chart]] (Key[e] eq key && Name[e] eq name ? e : 0))
text_of(key, name) = entry_of(key, name) ? Text[entry_of(key, name)] : ''
setting(key) = text_of(key, '')

# Only an overlay gives styles. They follow the line that they are for.
style_at(i, usual) = i < entries ? (Key[i + 1] eq 'style' ? int(Text[i + 1]) : usual) : usual

# The charts that have something to draw. `Items` counts the bars, or else the legend's entries, and
# `Longest` is the length of their longest name. `left_out` says why each other chart is missing.
# `shows` has a word for each thing in the charts that the footnote must explain.
array First[entries]
array Last[entries]
array Items[entries]
array Longest[entries]
array Marks[entries]
array Levels[entries]
array Missing[entries]
bar_name(i, r) = trim(replaced(replaced(Text[i], '{x}', sprintf('%.9g', X[r])), '{note}', Note[r]))
name_letters(key) = key eq 'lines' ? 130 : 90
charts = 0; left_out = ''; titles = ''; last_why = ''; remarks = ''; shows = ''
showing(word, is_shown) = is_shown && !listed(shows, word) ? joined(shows, ' ', word) : shows
do for [i = 1:entries] {
    if (starts_chart(i)) { start = i; values = 0; items = 0; longest = 0; why = ''; marks = 0; levels = 0; curves = 0; missing = '' }
    if (Key[i] eq 'remark') { remarks = then(remarks, Text[i]) }
    if (Key[i] eq 'missing') { missing = Text[i] }
    if (Key[i] eq 'level') { levels = levels + 1 }
    if (Key[i] eq 'mark' && has(Name[i])) { marks = marks + 1; shows = showing('band', is_rough(row_of(Name[i]))) }
    if (listed('baseline model heading', Key[i]) || (Key[i] eq 'finding' && row_of(Name[i])) || (Key[i] eq 'roof' && has(Name[i]))) {
        items = items + 1
        longest = larger(longest, Key[i] eq 'heading' ? 0 : strlen(Text[i]))
    }
    if (Key[i] eq 'finding' && row_of(Name[i])) {
        values = values + has(Name[i])
        why = joined(answer(Name[i]), ', since ', remark(Name[i]))
        shows = showing('hollow', Verdict[row_of(Name[i])] eq 'noisy')
    }
    if (Key[i] eq 'series') {
        points = 0
        do for [r = 2:rows] {
            if (Series[r] eq Name[i] || Series[r] eq Name[i].'_end') {
                points = points + known(Y[r])
                if (!known(Y[r])) { why = joined(Status[r], ', since ', Note[r]) }
                if (known(Y[r])) { longest = larger(longest, strlen(bar_name(i, r))) }
                if (Status[r] eq 'noisy' && Key[start] ne 'timeline') { shows = showing('hollow', 1) }
            }
        }
        values = values + points
        items = items + (Key[start] eq 'bars' ? points : points > 0)
        curves = curves + (Key[start] eq 'lines' && points > 0)
    }
    if (i == entries ? 1 : starts_chart(i + 1)) {
        if (values > 0) {
            charts = charts + 1
            First[charts] = start; Last[charts] = i; Items[charts] = items; Longest[charts] = smaller(longest, name_letters(Key[start]))
            Marks[charts] = levels ? 0 : marks; Levels[charts] = levels; Missing[charts] = missing
            shows = showing('apart', curves > 1)
        }
        if (values == 0 && why ne '') {
            if (why ne last_why && titles ne '') { left_out = then(left_out, titles.': '.last_why); titles = '' }
            titles = titles eq '' ? 'No chart of "'.Text[start].'"' : titles.' or "'.Text[start].'"'
            last_why = why
        }
    }
}
if (titles ne '') { left_out = then(left_out, titles.': '.last_why) }
