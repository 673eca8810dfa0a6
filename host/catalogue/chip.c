#include "catalogue/chip.h"

#include "base/embedded.h"
#include "probe/traits.h"
#include "results/grid.h"

#include <math.h>
#include <string.h>

#define MIN_CLOCK_MHZ 200
#define MAX_CLOCK_MHZ 5000

static bool is_word_letter(char letter)
{
    return (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9');
}

/* Lower-case words, each followed by one space: "Radeon(TM) RX-6400" gives "radeon rx 6400 ". */
static const char *words_of(struct arena *arena, const char *text)
{
    const char *words = "";
    for (const char *at = text_lower(arena, text); *at;) {
        int length = 0;
        while (is_word_letter(at[length])) {
            length++;
        }
        if (length > 0 && !(length == 2 && text_starts_with(at, "tm"))) {
            words = text_format(arena, "%s%.*s ", words, length, at);
        }
        at += length ? length : 1;
    }
    return words;
}

/* A pattern ends at a | or with the text. In it, # is a digit and * is the rest of a word. */
static bool starts_with_pattern(const char *words, const char *pattern)
{
    for (; *pattern && *pattern != '|'; pattern++) {
        if (*pattern == '*') {
            words += strcspn(words, " ");
        } else if (*pattern == '#' ? *words >= '0' && *words <= '9' : *words == *pattern) {
            words++;
        } else {
            return false;
        }
    }
    return *words == ' ';
}

static bool holds_any(const char *words, const char *patterns)
{
    for (; *words; words += strcspn(words, " ") + 1) {
        for (const char *pattern = patterns; pattern; pattern = strchr(pattern, '|')) {
            pattern += *pattern == '|';
            if (starts_with_pattern(words, pattern)) {
                return true;
            }
        }
    }
    return false;
}

/* The first row that matches wins, so the table runs from the surest signs to the least sure. */
static const char *chip_id(struct arena *arena, const char *description)
{
    const char *words = words_of(arena, description);
    struct grid names = grid_parse(arena, embedded_text("chip_names.csv"), ',');
    for (size_t r = 1; r < names.count; r++) {
        if (holds_any(words, grid_cell(&names.items[r], 1))) {
            return grid_cell(&names.items[r], 0);
        }
    }
    return "";
}

/* With an `id`, only that chip. */
static struct chips read_chips(struct arena *arena, const char *id)
{
    struct chips chips = {0};
    struct arena scratch = {0};
    struct grid table = grid_parse(&scratch, embedded_text("chips.csv"), ',');
    for (const struct grid_row *row = table.items + 1; row < table.items + table.count; row++) {
        if (!id || text_is(grid_cell(row, 0), id)) {
            struct properties chip = {0};
            for (size_t c = 0; c < row->cells.count; c++) {
                properties_set(arena, &chip, grid_cell(table.items, c), grid_cell(row, c));
            }
            *ARENA_APPEND(arena, &chips) = chip;
        }
    }
    arena_free(&scratch);
    return chips;
}

struct chips chip_list(struct arena *arena)
{
    return read_chips(arena, NULL);
}

struct properties chip_described(struct arena *arena, const char *description)
{
    struct arena scratch = {0};
    struct chips chips = read_chips(arena, chip_id(&scratch, description));
    arena_free(&scratch);
    return chips.count ? chips.items[0] : (struct properties){0};
}

struct properties chip_called(struct arena *arena, const char *name)
{
    static const char *const makers[] = {"", "Radeon", "NVIDIA", "GeForce", "Tesla", "Arc"};
    struct properties chip = {0};
    for (size_t i = 0; i < COUNT_OF(makers) && chip.count == 0; i++) {
        chip = chip_described(arena, text_format(arena, "%s %.200s", makers[i], name));
    }
    return chip;
}

/* "rtx 4090 ti" for "rtx4090ti". A single letter belongs to its number, as in 290X and A770. */
static const char *spaced(struct arena *arena, const char *name)
{
    const char *text = "";
    for (const char *at = text_lower(arena, name); *at;) {
        size_t letters = strspn(at, "abcdefghijklmnopqrstuvwxyz");
        int length = letters ? (int)letters : 1;
        const char *gap = letters > 1 ? " " : "";
        text = text_format(arena, "%s%s%.*s%s", text, gap, length, at, gap);
        at += length;
    }
    return text;
}

/* The patterns of chip_names.csv also fit numbers that no card has, such as "RX 7970". These say
 * which numbers each series uses, and which words after a number belong to other series. */
static const struct {
    const char *name;
    const char *models;
    const char *foreign_words;
} product_series[] = {
    {"Radeon HD", "####|####m", "xt|xtx|gre|ti|super|gt|gtx"},
    {"Radeon R9", "###|###x", "xt|ti"},
    {"Radeon RX", "###|5#00*|6#00*|6#50*|7#00*|7650|90#0", "ti|super|gt|gtx"},
    {"Radeon", "###m|80#0s", "ti"},
    {"GeForce", "8#00|9#00", "xt"},
    {"GeForce GT", "1030", "xt"},
    {"GeForce GTX", "###|###m|1###", "xt"},
    {"GeForce RTX", "####", "xt"},
};

static void add_guess(struct arena *arena, struct properties chip, const char *product,
                      struct chip_guesses *guesses)
{
    const char *id = properties_get(&chip, "chip");
    bool is_new = *id;
    for (size_t i = 0; i < guesses->count; i++) {
        is_new &= !text_is(guesses->items[i].chip, id);
    }
    if (is_new) {
        *ARENA_APPEND(arena, guesses) = (struct chip_guess){id, product};
    }
}

struct chip_guesses chip_guess(struct arena *arena, const char *name)
{
    struct chip_guesses guesses = {0};
    name = text_clean(arena, text_format(arena, "%.200s", name));
    const char *words = words_of(arena, spaced(arena, name));
    if (*words < '0' || *words > '9') {
        struct properties chip = chip_called(arena, name);
        add_guess(arena, chip.count ? chip : chip_called(arena, words),
                  chip.count ? NULL : text_clean(arena, words), &guesses);
        return guesses;
    }
    const char *model = text_format(arena, "%.*s ", (int)strcspn(words, " "), words);
    for (size_t i = 0; i < COUNT_OF(product_series); i++) {
        const char *series = product_series[i].name;
        if (holds_any(model, product_series[i].models) &&
            !holds_any(words, product_series[i].foreign_words)) {
            add_guess(arena, chip_described(arena, text_join(arena, series, " ", words)),
                      text_join(arena, series, " ", name), &guesses);
        }
    }
    return guesses;
}

static struct properties chip_named_by(struct arena *arena, const struct properties *device,
                                       const char *key)
{
    return chip_described(arena, text_format(arena, "%.200s", properties_get(device, key)));
}

/* With HSA_OVERRIDE_GFX_VERSION, AMD's runtime gives every card that gfx id. The board's name stays
 * true. */
const char *chip_warning(struct arena *arena, const struct properties *device)
{
    const char *name = properties_get(device, "device_name");
    if (!text_starts_with(name, "gfx")) {
        return "";
    }
    if (*properties_get(device, "env.HSA_OVERRIDE_GFX_VERSION")) {
        return text_format(
            arena,
            "HSA_OVERRIDE_GFX_VERSION is set, so the driver builds for %s whatever the chip is",
            name);
    }
    struct properties by_name = chip_named_by(arena, device, "device_name");
    struct properties by_board = chip_named_by(arena, device, "board_name");
    const char *architecture = properties_get(&by_board, "architecture");
    if (by_name.count == 0 || strstr(properties_get(&by_name, "architecture"), architecture)) {
        return "";
    }
    return text_format(
        arena, "The driver calls this %s card %s, as it would if HSA_OVERRIDE_GFX_VERSION were set",
        architecture, name);
}

struct properties chip_identify(struct arena *arena, const struct properties *device)
{
    /* A processor's name can include that of its graphics. */
    if (text_is_any_case(properties_get(device, "device_type"), "CPU") || device->count == 0) {
        return (struct properties){0};
    }
    if (*chip_warning(arena, device)) {
        return chip_named_by(arena, device, "board_name");
    }
    return chip_described(arena,
                          text_format(arena, "capability %.9s %.9s in %.200s on %.200s of %.200s",
                                      properties_get(device, "compute_capability_major"),
                                      properties_get(device, "compute_capability_minor"),
                                      properties_get(device, "device_name"),
                                      properties_get(device, "board_name"),
                                      properties_get(device, "device_version")));
}

struct chip_scale chip_scale(const struct properties *chip, const struct properties *device)
{
    const char *driver = properties_get(device, "driver_version");
    bool is_rdna = text_starts_with(properties_get(chip, "architecture"), "RDNA");
    bool on_pal = strstr(driver, "(PAL") != NULL;
    bool on_amd_runtime = on_pal || strstr(driver, "(HSA") ||
                          text_starts_with(properties_get(device, "platform_name"), "AMD Accel");
    double units = properties_number(device, "compute_units");
    double mhz = properties_number(device, "clock_mhz");

    if (chip->count == 0 || units < 1 || traits_are_made_up(device)) {
        return (struct chip_scale){0, 0};
    }
    /* AMD's runtime counts pairs of CUs on RDNA, where Mesa counts CUs. */
    if (is_rdna && on_amd_runtime &&
        !text_is(properties_get(device, "env.GPU_ENABLE_WGP_MODE"), "0")) {
        units *= 2;
    }
    /* Nouveau says 512, and PAL 555, in place of no figure. On RDNA, PAL gives a figure well under
     * the running clock: 2015 MHz for a card that ROCm puts at 2660. Apple's driver can give the
     * idle clock. */
    bool credible = mhz >= fmax(MIN_CLOCK_MHZ, properties_number(chip, "least_mhz")) &&
                    mhz <= MAX_CLOCK_MHZ && mhz != 512 && mhz != 555 && !(is_rdna && on_pal);
    return (struct chip_scale){units, credible ? mhz / 1000 : 0};
}
