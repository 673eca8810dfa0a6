#include "runs/names.h"

#include "catalogue/chip.h"
#include "results/card.h"
#include "results/units.h"
#include "runs/identity.h"

#include <string.h>

#define MAX_PART_WIDTH 40

/* A longer label is a note on the run, and makes a poor name. */
#define MAX_LABEL_WIDTH 30

#define MAX_TITLE_WIDTH 60

/* What a name is made of. A name moves on to the next step while another run shares it. */
enum step {
    LABEL_OR_CARD,
    CARD,
    WITH_DRIVER,
    WITH_LABEL,
    WITH_SECOND_DRIVER,
    WITH_SYSTEM,
    WITH_DATE,
    WITH_NUMBER,
};

/* What sets a run's card apart from others of its name. Either text may be empty. */
struct marks {
    const char *card;
    const char *variant;
    bool needs_no_more; /* every run has this device's name and this label */
};

const char *names_short_card(struct arena *arena, const struct properties *run)
{
    static const char *const changes[][2] = {{"(TM)", " "},
                                             {"(tm)", " "},
                                             {"(R)", " "},
                                             {"NVIDIA ", ""},
                                             {"AMD Radeon", "Radeon"},
                                             {"AMD Instinct", "Instinct"},
                                             {"  ", " "}};
    const char *name = identity_device_name(arena, run);

    /* PoCL puts the processor's family first. */
    size_t prefix = strcspn(name, " ");
    const char *title = properties_device_title(run);
    if (name[prefix] && (text_starts_with(title, "pthread-") || text_starts_with(title, "cpu-"))) {
        while (prefix > 0 && name[prefix - 1] != '-') {
            prefix--;
        }
        name += prefix;
    }
    for (size_t i = 0; i < COUNT_OF(changes); i++) {
        name = text_replace(arena, name, changes[i][0], changes[i][1]);
    }
    name = text_clean(arena, name);
    return *name ? text_clipped(arena, name, MAX_PART_WIDTH) : "Unnamed device";
}

/* "PoCL 3.1" for "Portable Computing Language 3.1+debian". */
static const char *short_driver(struct arena *arena, const struct properties *run)
{
    static const char *const platforms[][2] = {{"Portable Computing Language", "PoCL"},
                                               {"NVIDIA CUDA", "NVIDIA driver"},
                                               {"AMD Accelerated", "AMD driver"},
                                               {"Intel(R)", "Intel driver"}};
    const char *platform = properties_get(run, "platform_name");
    const char *version = properties_get(run, "driver_version");
    for (size_t i = 0; i < COUNT_OF(platforms); i++) {
        platform = text_starts_with(platform, platforms[i][0]) ? platforms[i][1] : platform;
    }
    /* OpenGL's versions start with the driver's name, as in "Mesa 22.3.6". */
    size_t name_length = text_is(platform, "OpenGL") ? strcspn(version, "0123456789") : 0;
    version = text_one_line(arena, version, name_length + strcspn(version + name_length, " +_"));
    return text_clipped(arena, text_join(arena, platform, " ", version), MAX_PART_WIDTH);
}

const char *names_variant(struct arena *arena, const struct properties *run)
{
    double bytes = properties_number(run, "global_memory_bytes");
    double mhz = properties_number(run, "clock_mhz");
    return text_join(arena, bytes > 0 ? unit_in_words(arena, bytes, "B") : "", ", ",
                     mhz > 0 ? text_format(arena, "%.6g MHz", mhz) : "");
}

/* Empty for a machine's only card of its name. */
static const char *which_card(struct arena *arena, const struct properties *run)
{
    return card_is_one_of_several(run) ? card_title(arena, run) : "";
}

const char *names_describe(struct arena *arena, const struct properties *run)
{
    struct properties chip = chip_identify(arena, run);
    const char *wave = properties_get(run, "wave_mode");
    const char *text = text_is_any_case(properties_get(run, "device_type"), "CPU")
                           ? "A CPU, not a GPU"
                           : properties_get(&chip, "architecture");
    text = text_join(arena, text, "; ", which_card(arena, run));
    text = text_join(arena, text, "; ", *wave ? text_format(arena, "wave%s", wave) : "");
    text = text_join(arena, text, "; ", properties_get(run, "label"));
    text = text_join(arena, text, "; ", short_driver(arena, run));
    text = text_join(arena, text, "; ", properties_experiment(arena, run));
    return *text ? text : "Nothing is recorded of the device";
}

/* A job that a scheduler confines to one card sees no others, so the other runs count too. */
static struct marks marks_of(struct arena *arena, const struct saved_runs *runs, size_t place)
{
    const struct properties *run = &runs->items[place].properties;
    const char *label = properties_get(run, "label");
    struct marks marks = {which_card(arena, run), "", runs->count > 1};
    for (const struct saved_run *one = runs->items; one < runs->items + runs->count; one++) {
        const struct properties *other = &one->properties;
        if (!text_is(label, properties_get(other, "label")) ||
            identity_difference(run, other, IDENTITY_NAMES)) {
            marks.needs_no_more = false;
        } else if (identity_difference(run, other, IDENTITY_PLATFORM | IDENTITY_VERSION)) {
            continue;
        } else if (!identity_same_card(run, other)) {
            marks.card = *marks.card ? marks.card : card_title(arena, run);
        } else if (!identity_same_variant(run, other)) {
            marks.variant = names_variant(arena, run);
        }
    }
    return marks;
}

static const char *name_at(struct arena *arena, const struct properties *run,
                           const struct marks *marks, enum step step, size_t number)
{
    const char *label = text_clipped(arena, properties_get(run, "label"), MAX_PART_WIDTH);
    const char *card = names_short_card(arena, run);
    const char *wave = properties_get(run, "wave_mode");
    const char *name =
        step == LABEL_OR_CARD && *label && text_width(label) <= MAX_LABEL_WIDTH ? label : card;
    name = marks->needs_no_more && *marks->card ? text_format(arena, "C%s", marks->card + 1)
                                                : text_join(arena, name, ", ", marks->card);
    name = text_join(arena, name, ", ", marks->variant);
    if (step >= WITH_DRIVER) {
        name = text_join(arena, name, ", ", short_driver(arena, run));
    }
    if (*wave) {
        name = text_format(arena, "%s, wave%s", name, text_clipped(arena, wave, 3));
    }
    name = text_join(arena, name, ", ",
                     text_clipped(arena, properties_experiment(arena, run), MAX_PART_WIDTH));
    if (step == WITH_SECOND_DRIVER) {
        name = text_join(arena, name, ", ",
                         text_clipped(arena, properties_second_driver(run), MAX_PART_WIDTH));
    }
    if (step == WITH_LABEL) {
        name = text_join(arena, name, ", ", label);
    }
    if (step == WITH_SYSTEM) {
        name = text_join(arena, name, ", ",
                         text_clipped(arena, properties_get(run, "os"), MAX_PART_WIDTH));
    }
    if (step == WITH_DATE) {
        const char *time = properties_get(run, "started_utc");
        name = text_join(arena, name, ", ",
                         text_clipped(arena, text_one_line(arena, time, strcspn(time, "T")), 10));
    }
    return step == WITH_NUMBER ? text_format(arena, "%s (%zu)", name, number) : name;
}

const char **names_tell_apart(struct arena *arena, const struct saved_runs *runs)
{
    const char **names = arena_alloc(arena, runs->count, sizeof(*names));
    bool *is_own = arena_alloc(arena, runs->count, sizeof(*is_own));
    struct marks *marks = arena_alloc(arena, runs->count, sizeof(*marks));
    for (size_t r = 0; r < runs->count; r++) {
        marks[r] = marks_of(arena, runs, r);
    }
    for (enum step step = LABEL_OR_CARD; step <= WITH_NUMBER; step++) {
        for (size_t r = 0; r < runs->count; r++) {
            names[r] = is_own[r]
                           ? names[r]
                           : name_at(arena, &runs->items[r].properties, &marks[r], step, r + 1);
        }
        for (size_t r = 0; r < runs->count; r++) {
            size_t alike = 0;
            for (size_t other = 0; other < runs->count; other++) {
                alike += text_is(names[r], names[other]);
            }
            is_own[r] |= alike == 1;
        }
    }
    return names;
}

const char *names_title(struct arena *arena, const struct saved_runs *runs)
{
    struct text_list cards = {0};
    for (size_t r = 0; r < runs->count; r++) {
        const char *card = names_short_card(arena, &runs->items[r].properties);
        if (!text_list_has(&cards, card)) {
            *ARENA_APPEND(arena, &cards) = card;
        }
    }
    const char *title = text_enumerate(arena, &cards);
    return text_width(title) <= MAX_TITLE_WIDTH
               ? title
               : text_format(arena, "%zu devices side by side", cards.count);
}

const char *names_full(struct arena *arena, const struct saved_run *run)
{
    const struct properties *properties = &run->properties;
    const char *title = properties_device_title(properties);
    const char *wave = properties_get(properties, "wave_mode");
    const char *name =
        text_join(arena, *title ? title : "Unnamed device", ", ", which_card(arena, properties));
    name = text_join(arena, name, ", ", properties_driver_title(arena, properties));
    name = *wave ? text_format(arena, "%s, wave%s", name, wave) : name;
    name = text_join(arena, name, ", ", properties_experiment(arena, properties));
    return text_join(arena, name, ": ", properties_get(properties, "label"));
}
