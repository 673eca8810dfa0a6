#include "runs/curve_match.h"

#include "results/schema.h"

/* Releases differ in which clock they trust, which moves a point by a few percent. */
#define BETWEEN_RELEASES 1.15

static bool is_same_point(const struct curve_point *a, const struct curve_point *b)
{
    return a->status == b->status &&
           (!status_has_value(a->status) || stats_within(a->y.value, b->y.value, SCHEMA_ROUNDING));
}

static bool is_near_point(const struct curve_point *a, const struct curve_point *b)
{
    return !status_has_value(a->status) || !status_has_value(b->status) ||
           stats_within(a->y.value, b->y.value, BETWEEN_RELEASES) ||
           (a->y.low <= b->y.high && b->y.low <= a->y.high) ||
           (a->status == STATUS_NOISY && b->status == STATUS_OK);
}

static bool agree(const struct curves *from_file, const struct curves *from_samples,
                  bool (*points_agree)(const struct curve_point *, const struct curve_point *))
{
    bool all_agree = from_file->count == from_samples->count;
    for (size_t i = 0; all_agree && i < from_samples->count; i++) {
        const struct curve_point *in_file = curves_find(from_file, &from_samples->items[i]);
        all_agree = in_file && points_agree(in_file, &from_samples->items[i]);
    }
    return all_agree;
}

bool curves_roughly_agree(const struct curves *from_file, const struct curves *from_samples)
{
    return agree(from_file, from_samples, is_near_point);
}

bool curves_agree(const struct curves *from_file, const struct curves *from_samples)
{
    return agree(from_file, from_samples, is_same_point);
}
