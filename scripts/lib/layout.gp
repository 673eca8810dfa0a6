# Where the text and the charts go on a page. Lengths are in the page's own pixels, of which `scale`
# go to one of the image. It sets `scale`, `page_width`, `page_height`, `columns`, `drawn` (how many
# of the charts there is room for) and `ease`.

# The first three pieces of text stand above the charts, and the others below them.
piece(p) = p == 1 ? heading : p == 2 ? subheading : p == 3 ? byline : p == 5 ? footnote : \
    joined(omissions, ' ', drawn == charts ? '' : sprintf('This size has room for %d of the %d charts.', drawn, charts))
piece_size(p) = p == 1 ? (page_width < 700 ? 16 : 19) : p < 4 ? 13 : p == 4 ? 12 : 11
piece_letters(p) = letters_in(page_width - 32, piece_size(p))
piece_height(p) = 1.55 * piece_size(p) * line_count(piece(p), piece_letters(p))
text_height(from, to) = 8 + (sum [p = from:to] piece_height(p))

# The first chart is the main one, so it takes the room that full rows leave over.
row_count(n) = (n + columns - 1) / columns
span(c) = c == 1 ? columns * row_count(drawn) - drawn + 1 : 1
slot(c) = c == 1 ? 0 : c - 2 + span(1)
panel_width(c) = page_width * span(c) / real(columns)
kind(c) = Key[First[c]]

# Above a chart stand its title, its legend, the cards that it lacks, and the names of its marks.
name_size(c) = drawn == 1 && Items[c] <= 12 && panel_width(c) >= 700 + 7 * Longest[c] ? 13 : 11
title_letters(c) = letters_in(panel_width(c) - 32, 14)
title_height(c) = 8 + 20 * line_count(Text[First[c]], title_letters(c))
legend_entries(c) = kind(c) ne 'lines' || (Items[c] == 1 && run_name ne '') ? 0 : Items[c]
legend_width(c) = letter * name_size(c) * Longest[c] + 56
legend_columns(c) = int(larger(1, (panel_width(c) - 24) / legend_width(c)))
legend_height(c) = (name_size(c) + 6) * ((legend_entries(c) + legend_columns(c) - 1) / legend_columns(c))
missing_letters(c) = letters_in(panel_width(c) - 32, name_size(c))
missing_height(c) = (name_size(c) + 6) * line_count(Missing[c], missing_letters(c))
head_height(c) = title_height(c) + legend_height(c) + missing_height(c) + 8 + 16 * smaller(Marks[c], 2)
axis_height = 56

# With an `ease` of 0 a chart is as low as can be read, and with 1 it is as high as suits it.
least_body(c) = kind(c) eq 'bars' ? 8 + 16 * Items[c] : kind(c) eq 'lines' ? (drawn == 1 ? 130 : 200) : 60 * Items[c]
usual_body(c) = kind(c) eq 'bars' ? 8 + 23 * Items[c] : kind(c) eq 'lines' ? (drawn == 1 ? 400 : 310) : 95 * Items[c]
least_width(c) = kind(c) eq 'bars' ? larger(480, 6.6 * Longest[c] + 280) : larger(480, 6.6 * Longest[c] + 80)
eased(least, usual, ease) = least + ease * (usual - least)
chart_height(c, ease) = head_height(c) + eased(least_body(c), usual_body(c), ease) + axis_height
tallest(row, c, ease) = c > drawn ? 0 : larger(slot(c) / columns == row ? chart_height(c, ease) : 0, tallest(row, c + 1, ease))
row_height(row, ease) = eased(tallest(row, 1, 0), tallest(row, 1, 1), ease)
rows_height(n, ease) = sum [row = 0:n - 1] row_height(row, ease)
page_needs(ease) = text_height(1, 3) + rows_height(row_count(drawn), ease) + text_height(4, 5)
too_narrow(n) = sum [c = 1:n] (panel_width(c) < least_width(c))

drawn = charts
ease = 1
if (!exists('width')) {
    page_width = 1100; columns = 2
    if (too_narrow(drawn) > 0) { columns = 1 }
    page_height = ceil(page_needs(1))
    scale = exists('png') ? 1.5 : 1
    width = int(scale * page_width); height = int(scale * page_height)
} else {
    # Text grows with the image, so that it can be read when the image is shown whole. It may be
    # smaller than is best, down to a limit. Charts are then left out, from the last one back, and
    # only for the first chart is that limit passed.
    grown(area, across, down) = smaller(sqrt(real(width) * height) / area, smaller(width / across, height / down))
    best_scale = larger(1, grown(780, 800., 450.))
    least_scale = larger(0.9, grown(1150, 1100., 620.))
    scale = best_scale
    chosen = 0
    while (!chosen) {
        page_width = width / real(scale); page_height = height / real(scale)
        do for [tried = 1:(drawn > 1 ? 3 : 1)] {
            columns = tried
            if (too_narrow(drawn) > 0 ? 0 : page_needs(0) <= page_height) {
                misfit = abs(log(page_needs(1) / page_height))
                if (!chosen ? 1 : misfit < least_misfit) { chosen = columns; least_misfit = misfit }
            }
        }
        if (!chosen) {
            if (scale > least_scale) {
                scale = larger(least_scale, 0.92 * scale)
            } else {
                if (drawn > 1) { drawn = drawn - 1; scale = best_scale } else { scale = 0.96 * scale }
            }
        }
    }
    columns = chosen
    if (drawn > 0) { ease = (page_height - page_needs(0)) / (page_needs(1) - page_needs(0)) }
}
down(pixels) = 1 - pixels / real(page_height)
across(pixels) = pixels / real(page_width)
