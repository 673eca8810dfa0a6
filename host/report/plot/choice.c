#include "plot/choice.h"

#include "base/spelling.h"

#include <string.h>

bool choice_is_part(const struct spec_entry *entry)
{
    return text_has_word("series finding", entry->key);
}

struct chart_spec choice_part(struct arena *arena, const struct chart_spec *spec,
                              const struct spec_entry *part)
{
    struct chart_spec alone = {0};
    bool has_others = false;
    size_t place = 0;
    for (const struct spec_entry *entry = spec->items; entry < spec->items + spec->count; entry++) {
        if (entry == part || !choice_is_part(entry)) {
            place = entry == part ? alone.count : place;
            *ARENA_APPEND(arena, &alone) = *entry;
        } else {
            has_others = true;
        }
    }
    /* A label with {x} or {note} in it is for each bar, and not for the chart. */
    if (has_others && !strchr(part->text, '{')) {
        alone.items->text = text_join(arena, alone.items->text, ": ", part->text);
        alone.items[place].text = text_is(alone.items->key, "bars") ? "" : part->text;
    }
    return alone;
}

/* Several runs can share a chart of curves only for one series, so they get the first. */
static struct chart_spec whole_chart(struct arena *arena, const struct setups *runs,
                                     const struct chart_spec *spec)
{
    for (size_t i = 0; runs->count > 1 && text_is(spec->items->key, "lines") && i < spec->count;
         i++) {
        if (choice_is_part(&spec->items[i])) {
            return choice_part(arena, spec, &spec->items[i]);
        }
    }
    return *spec;
}

static void add_if_new(struct arena *arena, struct chart_choices *choices, size_t probe,
                       const char *name, struct chart_spec spec)
{
    name = text_join(arena, probes[probe]->id, ".", name);
    for (size_t i = 0; i < choices->count; i++) {
        if (text_is(choices->items[i].name, name)) {
            return;
        }
    }
    *ARENA_APPEND(arena, choices) = (struct chart_choice){name, probe, spec};
}

/* Where a series and a finding have one name, it means the series. One run's bar would say nothing
 * by itself, so its name stands for the chart that holds it. */
static struct chart_choices described(struct arena *arena, const struct setups *runs, size_t probe)
{
    static const char *const keys[] = {"series", "finding", "name"};
    struct chart_choices choices = {0};
    struct chart_specs specs = charts_described(arena, probe);
    for (size_t k = 0; k < COUNT_OF(keys); k++) {
        for (const struct chart_spec *spec = specs.items; spec < specs.items + specs.count;
             spec++) {
            bool is_whole = runs->count == 1 && text_is(spec->items->key, "bars");
            for (const struct spec_entry *entry = spec->items; entry < spec->items + spec->count;
                 entry++) {
                if (text_is(entry->key, keys[k]) && choice_is_part(entry)) {
                    add_if_new(arena, &choices, probe, entry->name,
                               is_whole ? *spec : choice_part(arena, spec, entry));
                } else if (text_is(entry->key, keys[k])) {
                    add_if_new(arena, &choices, probe, entry->text, whole_chart(arena, runs, spec));
                }
            }
        }
    }
    return choices;
}

static bool has_values(const struct setups *runs, struct chart_choice choice)
{
    struct arena arena = {0};
    struct charts charts = charts_filled(&arena, runs, choice.probe, &(struct published_list){0},
                                         (struct chart_specs){&choice.spec, 1});
    arena_free(&arena);
    return charts.count > 0;
}

/* Those for which the runs have something to draw. */
static struct chart_choices choices_of(struct arena *arena, const struct setups *runs, size_t probe)
{
    struct chart_choices all = described(arena, runs, probe);
    struct chart_choices kept = {0};
    for (size_t i = 0; i < all.count; i++) {
        if (has_values(runs, all.items[i])) {
            *ARENA_APPEND(arena, &kept) = all.items[i];
        }
    }
    return kept;
}

/* The names that work for a probe, or where `probe` is none, how to get those. */
static const char *advice(struct arena *arena, const struct setups *runs, size_t probe)
{
    struct text_list names = {0};
    if (probe == probe_count) {
        for (size_t p = 0; p < probe_count; p++) {
            if (choices_of(arena, runs, p).count > 0) {
                *ARENA_APPEND(arena, &names) = probes[p]->id;
            }
        }
        return text_join(arena,
                         "a chart's name is PROBE.SERIES, and `--chart PROBE` lists that probe's",
                         ". These runs have charts of ", text_enumerate(arena, &names));
    }
    struct chart_choices choices = choices_of(arena, runs, probe);
    for (size_t i = 0; i < choices.count; i++) {
        *ARENA_APPEND(arena, &names) = choices.items[i].name;
    }
    return names.count ? text_format(arena, "these runs have %s", text_enumerate(arena, &names))
                       : text_format(arena, "`waveprobe run %s` measures it", probes[probe]->id);
}

bool choice_find(struct arena *arena, const struct setups *runs, const char *name,
                 struct chart_choice *choice, struct error *error)
{
    const char *wanted = text_lower(arena, text_clean(arena, name));
    size_t probe = probe_place(text_one_line(arena, wanted, strcspn(wanted, ".")));
    struct text_list known = {0};
    for (size_t p = 0; p < probe_count; p++) {
        struct chart_choices choices = described(arena, runs, p);
        for (size_t i = 0; i < choices.count; i++) {
            *choice = choices.items[i];
            if (text_is(choice->name, wanted)) {
                return has_values(runs, *choice) ||
                       error_set(error, EXIT_BAD_INPUT, "none of the runs has a value for %s",
                                 choice->name) ||
                       error_hint(error, "%s", advice(arena, runs, p));
            }
            *ARENA_APPEND(arena, &known) = choice->name;
        }
    }
    if (probe < probe_count && !strchr(wanted, '.')) {
        error_set(error, EXIT_BAD_INPUT, "--chart needs one of the charts of %s", wanted);
        return error_hint(error, "%s", advice(arena, runs, probe));
    }
    error_set(error, EXIT_BAD_INPUT, "unknown chart \"%s\"", name);
    return error_hint(error, "%s",
                      spelling_hint(arena, wanted, &known, advice(arena, runs, probe)));
}
