#include "listing/point_repeats.h"

#include "base/screen.h"
#include "format/table.h"
#include "results/point_name.h"
#include "results/units.h"
#include "runs/setups.h"

#include <math.h>

static struct finding as_finding(const struct curve_point *point)
{
    struct finding finding = {"", "", .unit = ""};
    finding_from_point(&finding, point, "");
    return finding;
}

/* It spans the values that the median is of, and says so where those are not all of the runs. */
static const char *range_of(struct arena *arena, const struct saved_run *run, size_t probe,
                            const struct curve_point *place)
{
    struct findings all = {0};
    for (size_t r = 0; r < run->repeat_count; r++) {
        const struct curve_point *point = curves_find(&run->repeats[r].curves[probe], place);
        if (point) {
            *ARENA_APPEND(arena, &all) = as_finding(point);
        }
    }
    struct findings counted = findings_that_count(arena, &all);
    double least = NAN;
    double most = NAN;
    size_t count = 0;
    for (const struct finding *one = counted.items; one < counted.items + counted.count; one++) {
        if (status_has_value(one->status)) {
            least = fmin(least, one->value.value);
            most = fmax(most, one->value.value);
            count++;
        }
    }
    const char *text = text_join(arena, unit_in_words(arena, least, place->y_unit), " to ",
                                 unit_in_words(arena, most, place->y_unit));
    return count < run->repeat_count
               ? text_format(arena, "%s, in %zu of the %zu runs", text, count, run->repeat_count)
               : text;
}

static void add_point(struct table *table, const struct saved_run *run, size_t probe,
                      const struct curve_point *point)
{
    struct arena *arena = table->arena;
    struct finding median = as_finding(point);
    TABLE_ADD(table, text_join(arena, probes[probe]->id, ".", point_title(arena, point)),
              finding_in_words(arena, &median));
    if (median.status == STATUS_NOISY) {
        table_add_aside(table, median.is_busy ? "busy" : "noisy");
    }
    table_add_cell(table, status_has_value(median.status) ? range_of(arena, run, probe, point)
                                                          : point->note);
}

void point_repeats_print(struct arena *arena, const struct saved_runs *runs, FILE *stream)
{
    struct setups setups = setups_of(arena, runs);
    for (size_t r = 0; r < setups.count; r++) {
        const struct saved_run *run = &setups.items[r];
        struct table table = {arena, .has_heading = true, .ends_in_remarks = true};
        TABLE_ADD(&table, "Point", "Median", "Range");
        for (size_t p = 0; run->repeat_count > 1 && p < probe_count; p++) {
            bool is_chosen = properties_chose_points(&run->properties, probes[p]->id);
            for (size_t i = 0; is_chosen && i < run->curves[p].count; i++) {
                add_point(&table, run, p, &run->curves[p].items[i]);
            }
        }
        if (table.count > 1) {
            screen_print(stream, "\n%zu runs of %s:", run->repeat_count, setups.names[r]);
            table_print(&table, TABLE_TEXT, stream);
        }
    }
}
