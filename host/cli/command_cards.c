/* `cards`. */
#include "base/screen.h"
#include "catalogue/chip.h"
#include "catalogue/published.h"
#include "cli/commands.h"
#include "format/table.h"
#include "results/schema.h"

#include <math.h>

/* A documented chip, or a published result with its card's chip where that is known. */
struct card {
    const char *kind;
    const char *chip;
    const char *architecture;
    const char *wave_size;
    const char *issue_width;
    const char *banks;
    const char *fp64_ratio;
    struct published_card result;
};

struct cards {
    struct card *items;
    size_t count;
};

#define AT(member) offsetof(struct card, member)
static const struct column columns[] = {
    {"kind", AT(kind), COLUMN_TEXT, true},
    {"card", AT(result.card), COLUMN_TEXT, true},
    {"chip", AT(chip), COLUMN_TEXT, true},
    {"architecture", AT(architecture), COLUMN_TEXT, true},
    {"wave_size", AT(wave_size), COLUMN_TEXT, true},
    {"issue_width", AT(issue_width), COLUMN_TEXT, true},
    {"banks", AT(banks), COLUMN_TEXT, true},
    {"fp64_ratio", AT(fp64_ratio), COLUMN_TEXT, true},
    {"fp32_gflops", AT(result.fp32_gflops), COLUMN_NUMBER, true},
    {"fp64_gflops", AT(result.fp64_gflops), COLUMN_NUMBER, true},
    {"read_gbps", AT(result.read_gbps), COLUMN_NUMBER, true},
    {"write_gbps", AT(result.write_gbps), COLUMN_NUMBER, true},
    {"tool", AT(result.tool), COLUMN_TEXT, true},
    {"driver", AT(result.driver), COLUMN_TEXT, true},
    {"source", AT(result.address), COLUMN_TEXT, true},
};
static const struct schema schema = {columns, COUNT_OF(columns), sizeof(struct card), NULL, NULL};

/* The chips come first. */
static struct cards all_cards(struct arena *arena)
{
    struct cards cards = {0};
    struct chips chips = chip_list(arena);
    for (const struct properties *chip = chips.items; chip < chips.items + chips.count; chip++) {
        *ARENA_APPEND(arena, &cards) =
            (struct card){"documented",
                          properties_get(chip, "chip"),
                          properties_get(chip, "architecture"),
                          properties_get(chip, "wave_size"),
                          properties_get(chip, "issue_width"),
                          properties_get(chip, "banks"),
                          properties_get(chip, "fp64_ratio"),
                          {"", "", "", "", properties_get(chip, "sources"), NAN, NAN, NAN, NAN}};
    }
    struct published_cards results = published_cards(arena);
    for (const struct published_card *result = results.items;
         result < results.items + results.count; result++) {
        struct properties chip =
            chip_called(arena, text_join(arena, result->code, " on ", result->card));
        *ARENA_APPEND(arena, &cards) = (struct card){"published",
                                                     properties_get(&chip, "chip"),
                                                     properties_get(&chip, "architecture"),
                                                     "",
                                                     "",
                                                     "",
                                                     "",
                                                     *result};
    }
    return cards;
}

static bool is_published(const struct card *card)
{
    return *card->result.card != '\0';
}

/* Spaces and hyphens count for nothing, so "gtx1080" finds the GTX 1080. */
static const char *squeezed(struct arena *arena, const char *text)
{
    return text_replace(arena, text_replace(arena, text, " ", ""), "-", "");
}

/* Those that hold the name, and the chips of the cards that it names. */
static struct cards search(struct arena *arena, const struct cards *all, const char *name,
                           const struct chip_guesses *guesses)
{
    const char *chips = "";
    bool is_held = false;
    bool *holds_name = arena_alloc(arena, all->count, sizeof(*holds_name));
    for (size_t i = 0; i < all->count; i++) {
        const struct card *card = &all->items[i];
        const char *words = text_format(arena, "%s|%s|%s|%s", card->result.card, card->result.code,
                                        card->chip, card->architecture);
        holds_name[i] = text_contains_any_case(squeezed(arena, words), squeezed(arena, name));
        chips = holds_name[i] ? text_join(arena, chips, " ", card->chip) : chips;
        is_held |= holds_name[i];
    }
    /* A guess brings in its chip's other cards only where the name itself finds none. */
    const char *named = "";
    for (const struct chip_guess *guess = guesses->items; guess < guesses->items + guesses->count;
         guess++) {
        chips = text_join(arena, chips, " ", guess->chip);
        named = guess->product && is_held ? named : text_join(arena, named, " ", guess->chip);
    }
    struct cards found = {0};
    for (size_t i = 0; i < all->count; i++) {
        const struct card *card = &all->items[i];
        if (holds_name[i] ||
            (*card->chip && text_has_word(is_published(card) ? named : chips, card->chip))) {
            *ARENA_APPEND(arena, &found) = *card;
        }
    }
    return found;
}

static const char *choices(struct arena *arena, const char *values)
{
    return *values ? text_replace(arena, values, " ", " or ") : "-";
}

static const char *figure(struct arena *arena, double value)
{
    return isnan(value) ? "-" : text_number(arena, value, 3);
}

static void print_chips(struct arena *arena, const struct card *chips, size_t count)
{
    struct table table = {arena, .has_heading = true, .may_be_split = true};
    TABLE_ADD(&table, "Chip", "Architecture", "Wave size", "Issue width", "Banks",
              "FP32 over FP64");
    for (const struct card *card = chips; card < chips + count; card++) {
        TABLE_ADD(&table, card->chip, card->architecture, choices(arena, card->wave_size),
                  choices(arena, card->issue_width), choices(arena, card->banks),
                  choices(arena, card->fp64_ratio));
    }
    screen_print(stdout, "Documented chips:");
    table_print(&table, TABLE_TEXT, stdout);
}

static void print_results(struct arena *arena, const struct card *cards, size_t count,
                          bool with_addresses)
{
    static const struct table_column layout[] = {TABLE_LEFT(2, 23), TABLE_LEFT(1, 13),
                                                 TABLE_RIGHT(1, 7), TABLE_RIGHT(1, 6),
                                                 TABLE_RIGHT(1, 6), {.gap = 2}};
    struct table table = {arena, .has_heading = true, .columns = layout,
                          .column_count = COUNT_OF(layout), .ends_in_remarks = true};
    TABLE_ADD(&table, "Card", "Architecture", "FP32", "FP64", "Read", "Tool and driver");
    for (const struct card *card = cards; card < cards + count; card++) {
        const struct published_card *result = &card->result;
        TABLE_ADD(&table, result->card, *card->architecture ? card->architecture : "-",
                  figure(arena, result->fp32_gflops), figure(arena, result->fp64_gflops),
                  figure(arena, result->read_gbps),
                  text_join(arena, result->tool, ", ", result->driver));
        table.items[table.count - 1].footnote = with_addresses ? result->address : NULL;
    }
    screen_print(
        stdout,
        "Results that others have published, in GFLOP/s and GB/s. waveprobe did not measure "
        "these:");
    table_print(&table, TABLE_TEXT, stdout);
}

/* A bare number may be of several cards, so the reader is told which it was taken for. */
static void print_guesses(struct arena *arena, const struct chip_guesses *guesses)
{
    const char *text = "";
    for (const struct chip_guess *guess = guesses->items; guess < guesses->items + guesses->count;
         guess++) {
        if (guess->product) {
            text = text_join(arena, text, " or ",
                             text_format(arena, "%s (%s)", guess->product, guess->chip));
        }
    }
    if (*text) {
        screen_print(stdout, "That is taken to mean %s.\n\n", text);
    }
}

static void print_cards(struct arena *arena, const struct cards *cards, bool with_addresses)
{
    size_t chips = 0;
    while (chips < cards->count && !is_published(&cards->items[chips])) {
        chips++;
    }
    if (chips > 0) {
        print_chips(arena, cards->items, chips);
        putchar('\n');
    }
    if (chips < cards->count) {
        print_results(arena, cards->items + chips, cards->count - chips, with_addresses);
        putchar('\n');
    }
    screen_print(stdout, "With --csv, each row names its source.");
}

enum exit_status command_cards(struct arena *arena, const struct options *options,
                               struct error *error)
{
    struct cards cards = all_cards(arena);
    const char *name = text_join_list(arena, &options->operands, " ");
    struct chip_guesses guesses = chip_guess(arena, name);
    cards = *name ? search(arena, &cards, name, &guesses) : cards;
    if (cards.count == 0) {
        error_set(error, EXIT_BAD_INPUT, "no documented chip or published result matches \"%s\"",
                  name);
        error_hint(
            error,
            "try a product, a code name or an architecture, such as \"GTX 1080\", tahiti or RDNA. "
            "`waveprobe cards` lists them all");
        return error->status;
    }
    if (options->csv) {
        schema_print(&schema, cards.items, cards.count, stdout);
    } else {
        print_guesses(arena, &guesses);
        print_cards(arena, &cards, *name);
    }
    return EXIT_DONE;
}
