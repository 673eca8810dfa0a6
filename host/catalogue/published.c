#include "catalogue/published.h"

#include "base/embedded.h"
#include "results/grid.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* The columns of published.csv. `code` is the device's name where that is not the product's. */
enum {
    CARD,
    CODE,
    UNITS,
    TOOL,
    DRIVER,
    ADDRESS,
    FP32,
    FP64,
    READ,
    WRITE
};

static const struct {
    size_t column;
    enum role role;
} roles[] = {{FP32, ROLE_FP32_PEAK},
             {FP64, ROLE_FP64_PEAK},
             {READ, ROLE_MEMORY_READ},
             {WRITE, ROLE_MEMORY_WRITE}};

static bool ends_with_words(const char *text, const char *words)
{
    return text_ends_with_any_case(text, words) &&
           (strlen(text) == strlen(words) || text[strlen(text) - strlen(words) - 1] == ' ');
}

/* By the product's name, or else by its chip and its count of units. */
static bool is_same_card(struct arena *arena, const struct grid_row *row,
                         const struct properties *run)
{
    const char *name = properties_get(run, "device_name");
    if (text_is_any_case(properties_get(run, "device_type"), "CPU")) {
        return false;
    }
    /* Mesa adds the chip and its own versions in brackets, and AMD's runtime a chip's features. */
    const char *title = properties_device_title(run);
    const char *brackets = strstr(title, " (");
    title = text_replace(
        arena, text_one_line(arena, title, brackets ? (size_t)(brackets - title) : strlen(title)),
        "(TM)", "");
    if (ends_with_words(title, grid_cell(row, CARD))) {
        return true;
    }
    /* Several products share a gfx id, and a board's name would have told them apart. */
    return *grid_cell(row, CODE) &&
           text_is_any_case(text_one_line(arena, name, strcspn(name, ":+")),
                            grid_cell(row, CODE)) &&
           !(text_starts_with(name, "gfx") && *properties_get(run, "board_name")) &&
           properties_number(run, "compute_units") == strtod(grid_cell(row, UNITS), NULL);
}

static double number_in(const struct grid_row *row, size_t column)
{
    return *grid_cell(row, column) ? strtod(grid_cell(row, column), NULL) : NAN;
}

/* NaN where the row has no figure for a finding in that role. */
static double figure_for(const struct grid_row *row, enum role role)
{
    for (size_t i = 0; i < COUNT_OF(roles); i++) {
        if (roles[i].role == role) {
            return number_in(row, roles[i].column);
        }
    }
    return NAN;
}

/* With `like`, only the figure for the same thing as that finding. */
static void add_figures(struct arena *arena, const struct grid_row *row, const struct finding *like,
                        struct published_list *list)
{
    for (size_t p = 0; p < probe_count; p++) {
        for (size_t i = 0; i < probes[p]->finding_count; i++) {
            const struct finding_kind *kind = &probes[p]->findings[i];
            struct finding finding = {probes[p]->id, kind->name,
                                      estimate_exact(figure_for(row, kind->role)), kind->unit,
                                      .note = ""};
            if (!isnan(finding.value.value) && (!like || (findings_are_alike(like, &finding) &&
                                                          text_is(like->unit, finding.unit)))) {
                *ARENA_APPEND(arena, list) =
                    (struct published){finding, grid_cell(row, CARD), grid_cell(row, TOOL),
                                       grid_cell(row, DRIVER), grid_cell(row, ADDRESS)};
            }
        }
    }
}

static struct grid read_table(struct arena *arena)
{
    struct grid table = grid_parse(arena, embedded_text("published.csv"), ',');
    return (struct grid){table.items + 1, table.count - 1, 0};
}

struct published_list published_for(struct arena *arena, const struct properties *devices,
                                    size_t count)
{
    struct published_list list = {0};
    struct grid table = read_table(arena);
    for (const struct grid_row *row = table.items; row < table.items + table.count; row++) {
        struct arena scratch = {0};
        bool wanted = false;
        for (size_t r = 0; r < count && !wanted; r++) {
            wanted = is_same_card(&scratch, row, &devices[r]);
        }
        arena_free(&scratch);
        if (wanted) {
            add_figures(arena, row, NULL, &list);
        }
    }
    return list;
}

static int compare_figures(const void *left, const void *right)
{
    const struct published *a = left;
    const struct published *b = right;
    double difference = a->finding.value.value - b->finding.value.value;
    return difference != 0 ? (difference > 0) - (difference < 0) : strcmp(a->card, b->card);
}

struct published_list published_nearest(struct arena *arena, const struct finding *finding,
                                        size_t each_side)
{
    struct published_list list = {0};
    struct grid table = read_table(arena);
    for (size_t i = 0; i < table.count; i++) {
        add_figures(arena, &table.items[i], finding, &list);
    }
    if (list.count <= 2 * each_side) {
        return list;
    }
    qsort(list.items, list.count, sizeof(*list.items), compare_figures);
    size_t first = 0;
    while (first + 2 * each_side < list.count &&
           list.items[first + each_side].finding.value.value < finding->value.value) {
        first++;
    }
    return (struct published_list){list.items + first, 2 * each_side};
}

struct published_cards published_cards(struct arena *arena)
{
    struct published_cards cards = {0};
    struct grid table = read_table(arena);
    for (const struct grid_row *row = table.items; row < table.items + table.count; row++) {
        *ARENA_APPEND(arena, &cards) = (struct published_card){
            grid_cell(row, CARD),   grid_cell(row, CODE),    grid_cell(row, TOOL),
            grid_cell(row, DRIVER), grid_cell(row, ADDRESS), number_in(row, FP32),
            number_in(row, FP64),   number_in(row, READ),    number_in(row, WRITE)};
    }
    return cards;
}
