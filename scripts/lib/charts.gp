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
array First[entries]
array Last[entries]
array Items[entries]
array Longest[entries]
replaced(text, part, by) = strstrt(text, part) ? \
    text[1:strstrt(text, part) - 1].by.text[strstrt(text, part) + strlen(part):] : text
bar_name(i, r) = trim(replaced(replaced(Text[i], '{x}', sprintf('%.9g', X[r])), '{note}', Note[r]))
charts = 0; left_out = ''; titles = ''; last_why = ''; remarks = ''
do for [i = 1:entries] {
    if (starts_chart(i)) { start = i; values = 0; items = 0; longest = 0; why = '' }
    if (Key[i] eq 'remark') { remarks = then(remarks, Text[i]) }
    if (listed('baseline model heading', Key[i]) || (Key[i] eq 'finding' && row_of(Name[i]))) {
        items = items + 1
        longest = larger(longest, strlen(Text[i]))
    }
    if (Key[i] eq 'finding' && row_of(Name[i])) {
        values = values + has(Name[i])
        why = joined(answer(Name[i]), ', since ', remark(Name[i]))
    }
    if (Key[i] eq 'series') {
        points = 0
        do for [r = 2:rows] {
            if (Series[r] eq Name[i] || Series[r] eq Name[i].'_end') {
                points = points + known(Y[r])
                if (!known(Y[r])) { why = joined(Status[r], ', since ', Note[r]) }
                if (known(Y[r])) { longest = larger(longest, strlen(bar_name(i, r))) }
            }
        }
        values = values + points
        items = items + (Key[start] eq 'bars' ? points : points > 0)
    }
    if (i == entries ? 1 : starts_chart(i + 1)) {
        if (values > 0) {
            charts = charts + 1
            First[charts] = start; Last[charts] = i; Items[charts] = items; Longest[charts] = smaller(longest, 90)
        }
        if (values == 0 && why ne '') {
            if (why ne last_why && titles ne '') { left_out = then(left_out, titles.': '.last_why); titles = '' }
            titles = titles eq '' ? 'No chart of "'.Text[start].'"' : titles.' or "'.Text[start].'"'
            last_why = why
        }
    }
}
if (titles ne '') { left_out = then(left_out, titles.': '.last_why) }
