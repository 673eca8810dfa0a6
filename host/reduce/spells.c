#include "reduce/spells.h"

#include <math.h>

#define BUSY_PERCENT 50
#define THROTTLED_PERCENT 10

/* Wider than a card's boost clock moves as it warms up, and well short of a lost time slice. */
#define SLOW_FACTOR 1.25

/* A sensor's reading trails the clock, so like work comes out at up to this many times the cycles.
 */
#define SAME_CYCLES_FACTOR 1.15

/* The usual time is the one that this share of the samples beat, so that a moment of high boost
 * does not make the rest of the run look slow. */
#define USUAL_SHARE 0.1

/* Less load than this moves no figure by more than its own noise. */
#define MIN_OTHER_LOAD 0.05

/* In standard deviations of a normal distribution: 95% of it lies within the first, and USUAL_SHARE
 * lies below minus the second. */
#define NORMAL_95 1.96
#define NORMAL_USUAL 1.28

/* Whether a sample is of that API's probes. Samples come in long rows of one probe, so the last
 * answer is kept. */
struct api_filter {
    enum api api;
    const char *probe;
    bool passes;
};

static bool passes(struct api_filter *filter, const struct sample *sample)
{
    if (!filter->probe || !text_is(filter->probe, sample->probe)) {
        filter->probe = sample->probe;
        filter->passes = probe_api(sample->probe) == filter->api;
    }
    return filter->passes;
}

struct usual_reference spells_usual(const struct samples *samples, enum api api)
{
    struct arena arena = {0};
    struct api_filter filter = {.api = api};
    double *times_ns = arena_alloc(&arena, samples->count, sizeof(*times_ns));
    double *cycles = arena_alloc(&arena, samples->count, sizeof(*cycles));
    size_t timed = 0;
    size_t counted = 0;
    for (size_t i = 0; i < samples->count; i++) {
        if (!passes(&filter, &samples->items[i])) {
            continue;
        }
        times_ns[timed] = samples->items[i].reference_ns;
        timed += times_ns[timed] > 0;
        cycles[counted] = samples->items[i].reference_cycles;
        counted += cycles[counted] > 0;
    }
    struct usual_reference usual = {stats_quantile(times_ns, timed, USUAL_SHARE),
                                    stats_quantile(cycles, counted, USUAL_SHARE)};
    arena_free(&arena);
    return usual;
}

bool spells_reference_is_slow(double reference_ns, double usual_ns)
{
    return reference_ns > SLOW_FACTOR * usual_ns;
}

static bool is_throttled(const struct sample *sample, struct usual_reference usual)
{
    return spells_reference_is_slow(sample->reference_ns, usual.ns) &&
           sample->reference_cycles <= SAME_CYCLES_FACTOR * usual.cycles;
}

bool spells_is_slow(const struct sample *sample, struct usual_reference usual)
{
    return (spells_reference_is_slow(sample->reference_ns, usual.ns) &&
            !is_throttled(sample, usual)) ||
           sample->other_load >= MIN_OTHER_LOAD;
}

static double share_of(const struct samples *samples,
                       bool (*counts)(const struct sample *, struct usual_reference))
{
    double known = 0;
    double counted = 0;
    for (enum api api = 0; api < API_COUNT; api++) {
        struct usual_reference usual = spells_usual(samples, api);
        struct api_filter filter = {.api = api};
        for (const struct sample *sample = samples->items; sample < samples->items + samples->count;
             sample++) {
            if (passes(&filter, sample)) {
                known += !isnan(fmax(sample->reference_ns, sample->other_load));
                counted += counts(sample, usual);
            }
        }
    }
    return counted / fmax(known, 1);
}

double spells_slow_share(const struct samples *samples)
{
    return share_of(samples, spells_is_slow);
}

double spells_throttled_share(const struct samples *samples)
{
    return share_of(samples, is_throttled);
}

/* Stalls only lengthen a timing, so the spread is taken from the faster half: from the usual time
 * to the median. The samples of one window of time share a timing, which counts once. */
struct estimate spells_drift(const struct samples *samples, enum api api)
{
    struct arena arena = {0};
    struct api_filter filter = {.api = api};
    struct usual_reference usual = spells_usual(samples, api);
    double *times_ns = arena_alloc(&arena, samples->count, sizeof(*times_ns));
    size_t count = 0;
    for (const struct sample *sample = samples->items; sample < samples->items + samples->count;
         sample++) {
        if (passes(&filter, sample) && sample->reference_ns > 0 && !spells_is_slow(sample, usual) &&
            (count == 0 || sample->reference_ns != times_ns[count - 1])) {
            times_ns[count++] = sample->reference_ns;
        }
    }
    double spread = stats_median(times_ns, count) / stats_quantile(times_ns, count, USUAL_SHARE);
    double reach = count > 0 ? pow(spread, NORMAL_95 / NORMAL_USUAL) : 1;
    arena_free(&arena);
    return (struct estimate){1, 1 / reach, reach};
}

bool spells_throttled_run(const struct properties *run)
{
    return properties_number(run, SPELLS_THROTTLED_PERCENT) >= THROTTLED_PERCENT;
}

bool spells_filled_run(const struct properties *run)
{
    return properties_number(run, SPELLS_SLOW_PERCENT) >= BUSY_PERCENT;
}
