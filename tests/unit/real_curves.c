/* Sweeps that others measured on real GPUs, against the true answers in their index. */
#include "testing.h"

#include "base/file.h"
#include "reduce/derive.h"
#include "results/curve_file.h"
#include "results/grid.h"

#include <stdlib.h>

#define MOST_MISSING 2

/* A size is what one work-item can use, which can be well under the data sheet's. */
#define SIZE_FACTOR 1.5
#define RATE_FACTOR 1.25

static const char *path_of(const char *name)
{
    return file_path(&scratch, testing_shared_path("real-curves"), name);
}

static struct findings findings_of(const char *curve, const char *id,
                                   const struct findings *earlier)
{
    const struct probe *probe = probe_find(id, NULL);
    const char *path = path_of(text_format(&scratch, "%s/%s.csv", curve, id));
    struct curves curves;
    assert_true(
        curves_read(&scratch, (struct csv_input){path, NULL}, NULL, &curves, &(struct error){0}));
    const struct finding *derived = derive_in_run(&scratch, probe, &curves, &(struct properties){0},
                                                  earlier, &(struct measured_scale){0});
    struct findings findings = {0};
    for (size_t i = 0; i < probe->finding_count; i++) {
        findings_add_if_new(&scratch, &findings, &derived[i]);
    }
    return findings;
}

/* A size that is `ok` must also hold the truth in its interval. */
static bool is_right(const struct finding *finding, double truth)
{
    struct estimate value = finding->value;
    switch (probe_finding_precision(finding)) {
    case PRECISION_EXACT:
        return value.value == truth;
    case PRECISION_COARSE:
        return stats_within(value.value, truth, SIZE_FACTOR) &&
               (finding->status == STATUS_NOISY || (value.low <= truth && truth <= value.high));
    default:
        return stats_within(value.value, truth, RATE_FACTOR);
    }
}

static const char *cell(const struct grid *index, size_t row, const char *name)
{
    size_t column = 0;
    while (column < index->items->cells.count && !text_is(grid_cell(index->items, column), name)) {
        column++;
    }
    return grid_cell(&index->items[row], column);
}

/* The read curves of the RX 6900 XT are given the sizes from `latency_curve`, unless that is NULL.
 * This fails on a wrong answer, and gives the count of those that are missing. */
static size_t check_answers(const char *latency_curve)
{
    char *text;
    size_t size_bytes;
    assert_true(file_read(&scratch, path_of("index.csv"), &text, &size_bytes, &(struct error){0}));
    struct grid index = grid_parse(&scratch, text, ',');
    const struct findings none = {0};
    struct findings sizes = latency_curve ? findings_of(latency_curve, "latency", &none) : none;
    size_t right = 0;
    size_t missing = 0;
    for (size_t row = 1; row < index.count; row++) {
        const char *curve = cell(&index, row, "curve");
        struct text_list name =
            text_words(&scratch, text_replace(&scratch, cell(&index, row, "finding"), ".", " "));
        struct findings found = findings_of(
            curve, name.items[0], text_is(cell(&index, row, "card"), "rx6900xt") ? &sizes : &none);
        const struct finding *finding = findings_find(&found, name.items[0], name.items[1]);
        double truth = strtod(cell(&index, row, "truth"), NULL);
        if (!finding || !status_has_value(finding->status)) {
            print_message("missing: %s of %s\n", name.items[1], curve);
            missing++;
        } else if (is_right(finding, truth)) {
            right++;
        } else if (!text_starts_with(cell(&index, row, "experiment"), "differs") ||
                   finding->status == STATUS_OK || !*finding->note) {
            fail_msg("%s: %s is %g, not %g", curve, finding->name, finding->value.value, truth);
        }
    }
    print_message("of %zu answers, %zu are right and %zu missing\n", index.count - 1, right,
                  missing);
    assert_true(right > 0);
    return missing;
}

TEST(no_answer_is_wrong_for_the_real_curves_in_shared_data)
{
    assert_in_range(check_answers(NULL), 0, MOST_MISSING);
}

TEST(a_card_s_sizes_number_its_read_rates_in_shared_data)
{
    assert_int_equal(check_answers("latency-rx6900xt-c1cad2a-grid"), 0);
}

RUN_TESTS(ENTRY(no_answer_is_wrong_for_the_real_curves_in_shared_data),
          ENTRY(a_card_s_sizes_number_its_read_rates_in_shared_data))
