#include "reduce/sampled.h"

#include "base/text.h"

#include <stdlib.h>
#include <string.h>

static int compare_places(const struct sample *a, const struct sample *b)
{
    int by_series = strcmp(a->label.series, b->label.series);
    return by_series ? by_series : (a->label.x > b->label.x) - (a->label.x < b->label.x);
}

size_t sampled_visit_index(const struct sample *sample)
{
    return sample->visit > 1 ? (size_t)sample->visit - 1 : 0;
}

/* Ties keep the order of the file. */
static int compare_samples(const void *left, const void *right)
{
    const struct sample *a = *(const struct sample *const *)left;
    const struct sample *b = *(const struct sample *const *)right;
    int by_place = compare_places(a, b);
    int by_visit = (int)sampled_visit_index(a) - (int)sampled_visit_index(b);
    return by_place ? by_place : by_visit ? by_visit : (a > b) - (a < b);
}

struct sampled_points sampled_gather(struct arena *arena, const struct samples *samples,
                                     const char *probe)
{
    const struct sample **sorted = arena_alloc(arena, samples->count, sizeof(struct sample *));
    size_t count = 0;
    for (size_t i = 0; i < samples->count; i++) {
        if (text_is(samples->items[i].probe, probe) && !sample_is_borrowed(&samples->items[i])) {
            sorted[count++] = &samples->items[i];
        }
    }
    qsort(sorted, count, sizeof(struct sample *), compare_samples);

    struct sampled_points points = {0};
    struct sampled_point *sampled = NULL;
    for (size_t i = 0; i < count; i++) {
        if (!sampled || compare_places(sorted[i - 1], sorted[i]) != 0) {
            sampled = ARENA_APPEND(arena, &points);
            *sampled = (struct sampled_point){.samples = sorted + i};
        }
        *(sampled_visit_index(sorted[i]) == sampled_visit_index(*sampled->samples)
              ? &sampled->count
              : &sampled->later_count) += 1;
        if (sorted[i]->status != STATUS_OK && !sampled->untimed) {
            sampled->untimed = sorted[i];
        }
    }
    return points;
}

struct sampled_point sampled_visit(const struct sampled_point *sampled, size_t first)
{
    struct sampled_point visit = {sampled->samples + first, 0, 0, NULL};
    while (first + visit.count < sampled->count + sampled->later_count &&
           sampled_visit_index(visit.samples[visit.count]) ==
               sampled_visit_index(visit.samples[0])) {
        visit.count++;
    }
    return visit;
}
