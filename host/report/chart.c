#include "report/chart.h"

#include "base/embedded.h"

#include <string.h>

#define BLOCK_START "$charts << END\n"

static struct chart_entry read_entry(struct arena *arena, const char *line, size_t length)
{
    size_t colon = strcspn(line, ":\n");
    struct text_list head = text_words(arena, text_one_line(arena, line, colon));
    return (struct chart_entry){
        head.count > 0 ? head.items[0] : "", head.count > 1 ? head.items[1] : "",
        colon < length ? text_one_line(arena, line + colon + 1, length - colon - 1) : ""};
}

struct charts charts_of(struct arena *arena, const char *probe_id)
{
    struct charts charts = {0};
    const char *script = embedded_text(text_format(arena, "%s.gp", probe_id));
    const char *block = script ? strstr(script, BLOCK_START) : NULL;
    const char *line = block ? block + strlen(BLOCK_START) : "";
    while (*line && !text_starts_with(line, "END")) {
        size_t length = strcspn(line, "\n");
        struct chart_entry entry = read_entry(arena, line, length);
        if (charts.count == 0 || text_has_word("lines bars timeline", entry.key)) {
            *ARENA_APPEND(arena, &charts) = (struct chart){0};
        }
        *ARENA_APPEND(arena, &charts.items[charts.count - 1]) = entry;
        line += length + (line[length] == '\n');
    }
    return charts;
}

struct chart chart_entries(struct arena *arena, const struct chart *chart, const char *key)
{
    struct chart found = {0};
    for (size_t i = 0; i < chart->count; i++) {
        if (text_is(chart->items[i].key, key)) {
            *ARENA_APPEND(arena, &found) = chart->items[i];
        }
    }
    return found;
}

const char *chart_setting(const struct chart *chart, const char *key)
{
    for (size_t i = 0; i < chart->count; i++) {
        if (text_is(chart->items[i].key, key)) {
            return chart->items[i].text;
        }
    }
    return "";
}
