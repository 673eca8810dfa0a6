#include "analysis/spells.h"

#include "base/stats.h"

#include <math.h>

#define BUSY_PERCENT 50

/* Wider than a card's boost clock moves as it warms up, and well short of a lost time slice. */
#define SLOW_FACTOR 1.25

/* The usual time is the one that this share of the samples beat, so that a moment of high boost
 * does not make the rest of the run look slow. */
#define USUAL_SHARE 0.1

/* Less load than this moves no figure by more than its own noise. */
#define MIN_OTHER_LOAD 0.05

double spells_usual_reference_ns(const struct samples *samples)
{
    struct arena arena = {0};
    double *times_ns = arena_alloc(&arena, samples->count, sizeof(*times_ns));
    size_t count = 0;
    for (size_t i = 0; i < samples->count; i++) {
        times_ns[count] = samples->items[i].reference_ns;
        count += times_ns[count] > 0;
    }
    double usual_ns = stats_quantile(times_ns, count, USUAL_SHARE);
    arena_free(&arena);
    return usual_ns;
}

bool spells_reference_is_slow(double reference_ns, double usual_ns)
{
    return reference_ns > SLOW_FACTOR * usual_ns;
}

bool spells_is_slow(const struct sample *sample, double usual_ns)
{
    return spells_reference_is_slow(sample->reference_ns, usual_ns) ||
           sample->other_load >= MIN_OTHER_LOAD;
}

double spells_slow_share(const struct samples *samples)
{
    double usual_ns = spells_usual_reference_ns(samples);
    double known = 0;
    double slow = 0;
    for (size_t i = 0; i < samples->count; i++) {
        known += !isnan(fmax(samples->items[i].reference_ns, samples->items[i].other_load));
        slow += spells_is_slow(&samples->items[i], usual_ns);
    }
    return slow / fmax(known, 1);
}

bool spells_filled_run(const struct properties *run)
{
    return properties_number(run, SPELLS_SLOW_PERCENT) >= BUSY_PERCENT;
}
