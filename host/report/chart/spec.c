#include "chart/spec.h"

#include "base/embedded.h"

#include <string.h>

#define BLOCK_START "$charts << END\n"

static struct spec_entry read_entry(struct arena *arena, const char *line, size_t length)
{
    size_t colon = strcspn(line, ":\n");
    struct text_list head = text_words(arena, text_one_line(arena, line, colon));
    return (struct spec_entry){
        head.count > 0 ? head.items[0] : "", head.count > 1 ? head.items[1] : "",
        colon < length ? text_one_line(arena, line + colon + 1, length - colon - 1) : ""};
}

struct chart_specs chart_specs_of(struct arena *arena, const char *probe_id)
{
    struct chart_specs specs = {0};
    const char *script = embedded_text(text_format(arena, "%s.gp", probe_id));
    const char *block = script ? strstr(script, BLOCK_START) : NULL;
    const char *line = block ? block + strlen(BLOCK_START) : "";
    while (*line && !text_starts_with(line, "END")) {
        size_t length = strcspn(line, "\n");
        struct spec_entry entry = read_entry(arena, line, length);
        if (specs.count == 0 || text_has_word("lines bars timeline", entry.key)) {
            *ARENA_APPEND(arena, &specs) = (struct chart_spec){0};
        }
        *ARENA_APPEND(arena, &specs.items[specs.count - 1]) = entry;
        line += length + (line[length] == '\n');
    }
    return specs;
}

struct chart_spec spec_entries(struct arena *arena, const struct chart_spec *spec, const char *key)
{
    struct chart_spec found = {0};
    for (size_t i = 0; i < spec->count; i++) {
        if (text_is(spec->items[i].key, key)) {
            *ARENA_APPEND(arena, &found) = spec->items[i];
        }
    }
    return found;
}

const char *spec_setting(const struct chart_spec *spec, const char *key)
{
    for (size_t i = 0; i < spec->count; i++) {
        if (text_is(spec->items[i].key, key)) {
            return spec->items[i].text;
        }
    }
    return "";
}
