#include "engine/calibrate.h"

#include "base/stats.h"

#include <math.h>

/* One step of growth. Short launches are mostly overhead, and say little about long ones. */
#define MAX_GROWTH 16.0

/* A launch this near the target is left as it is. */
#define NEAR_TARGET 0.75
#define FAR_PAST_TARGET 4

/* Launches outgrow the target only to fill the device or to dwarf their fixed cost, and only to
 * here. A launch then stays under 100 ms even if the clock halves. */
#define LONGEST_NS 45e6

/* The largest GPU units hold 2,560 items. With about twice that, they keep busy as groups come and
 * go. */
#define GPU_ITEMS_PER_UNIT 4096

/* A CPU's threads share these out evenly. More work-items would only add to the fixed cost. */
#define CPU_GROUPS_PER_UNIT 8
#define CPU_FEWEST_GROUPS 16

/* Less gain than this from a wider launch means that the device was full. A GPU's last, partly
 * filled batch of groups costs a percent or two, and its timings are steady enough to show it. */
#define FILL_GAIN 1.015
#define STEEP_GAIN 1.9
#define NARROWING_GAIN 1.05

/* A brief launch with no fixed cost takes a quarter of the full one's time. */
#define CLEAR_BRIEF_SHARE 0.3
#define MAX_BRIEF_SHARE 0.45

struct search {
    struct calibration *calibration;
    struct launch launch;
    double time_ns;     /* of that launch, less the overhead */
    double overhead_ns; /* the time of the smallest launch */
    size_t granule;     /* timed launches have a multiple of this many groups */
    bool rising;        /* the last widening gained so much that the next one would too */
    bool failed;
};

static size_t round_down(double value, size_t multiple)
{
    size_t whole = (size_t)(value / (double)multiple) * multiple;
    return whole > multiple ? whole : multiple;
}

static size_t max_groups(const struct search *search)
{
    if (search->calibration->workload->limits.fixed_items) {
        return search->granule;
    }
    size_t most_items = search->calibration->workload->limits.most_items;
    size_t groups =
        (most_items ? most_items : search->calibration->max_items) / search->launch.group_items;
    return groups / search->granule * search->granule;
}

/* Where the search for a full device starts. */
static size_t least_groups(const struct search *search)
{
    const struct calibration *calibration = search->calibration;
    if (calibration->workload->limits.fixed_items) {
        return search->granule;
    }
    size_t per_unit =
        calibration->is_cpu ? CPU_GROUPS_PER_UNIT : GPU_ITEMS_PER_UNIT / search->launch.group_items;
    size_t groups = calibration->units * per_unit;
    return (groups + search->granule - 1) / search->granule * search->granule;
}

/* NaN where the launch didn't run. */
static double time_of(struct search *search, const struct launch *launch)
{
    struct calibration *calibration = search->calibration;
    double time_ns = NAN;
    enum trial_result result =
        search->failed ? TRIAL_FAILED
                       : calibration->try_launch(calibration->context, launch, &time_ns);
    if (result == TRIAL_TOO_LARGE) {
        calibration->max_items = launch->groups * launch->group_items / 2;
    }
    search->failed = result == TRIAL_FAILED;
    return result == TRIAL_TIMED ? fmax(time_ns - search->overhead_ns, 1) : NAN;
}

/* Interference only ever adds time, so the shorter of two is nearer the truth. */
static void confirm(struct search *search)
{
    search->time_ns = fmin(search->time_ns, time_of(search, &search->launch));
}

static bool adopt(struct search *search, struct launch launch)
{
    double time_ns = time_of(search, &launch);
    if (!isnan(time_ns)) {
        search->launch = launch;
        search->time_ns = time_ns;
    }
    return !isnan(time_ns);
}

/* Adds groups until there are least_groups(), then iterations, then groups again once the
 * iterations are at their limit. */
static struct launch scaled(const struct search *search, double factor)
{
    struct launch launch = search->launch;
    double most = (double)max_groups(search);
    double least = fmin((double)least_groups(search), most);
    double groups = (double)launch.groups * factor;
    double max_iterations = search->calibration->workload->limits.max_iterations;
    if ((double)launch.groups < least && groups <= least) {
        launch.groups = round_down(groups, search->granule);
        return launch;
    }
    if ((double)launch.groups < least) {
        launch.groups = (size_t)least;
        factor = groups / least;
    }
    double iterations = launch.iterations * factor;
    launch.iterations =
        (uint32_t)round_down(fmin(iterations, max_iterations), CALIBRATE_ITERATION_RATIO);
    if (iterations > max_iterations) {
        launch.groups *=
            (size_t)fmax(1, fmin(iterations / max_iterations + 0.5, most / (double)launch.groups));
    }
    return launch;
}

static bool is_same(struct launch a, struct launch b)
{
    return a.groups == b.groups && a.iterations == b.iterations;
}

/* No launch can be shorter, and a second timing would not make this one seem short. */
static bool is_too_long_already(const struct search *search)
{
    return search->launch.iterations == CALIBRATE_ITERATION_RATIO &&
           search->launch.groups == max_groups(search) &&
           search->time_ns > FAR_PAST_TARGET * search->calibration->target_ns;
}

static void grow_to_target(struct search *search)
{
    double target_ns =
        fmax(search->calibration->target_ns, search->calibration->workload->limits.least_ns);
    bool confirmed = false;
    while (!search->failed && max_groups(search) > 0) {
        double time_ns = fmax(search->time_ns, search->overhead_ns / MAX_GROWTH);
        struct launch next = scaled(search, fmin(target_ns / time_ns, MAX_GROWTH));
        if (time_ns < NEAR_TARGET * target_ns && !is_same(next, search->launch)) {
            adopt(search, next);
            confirmed = false;
        } else if (confirmed || is_too_long_already(search)) {
            return;
        } else {
            confirm(search);
            confirmed = true;
        }
    }
}

static double rate_of(const struct search *search)
{
    return (double)search->launch.groups * search->launch.iterations / search->time_ns;
}

/* Trades iterations for groups, at about the same work, while the rate rises. A GPU's count of
 * units is only a first guess. False where memory ends the search too soon. */
static bool fill_device(struct search *search)
{
    while (!search->failed && !search->calibration->workload->limits.fixed_items) {
        struct search wider = *search;
        size_t factor = search->launch.iterations >= 4 * CALIBRATE_ITERATION_RATIO ? 4 : 2;
        wider.launch.groups *= factor;
        wider.launch.iterations = (uint32_t)round_down(
            (double)search->launch.iterations / (double)factor, CALIBRATE_ITERATION_RATIO);
        if (wider.launch.iterations == search->launch.iterations &&
            2 * search->time_ns > LONGEST_NS) {
            return true;
        }
        if (wider.launch.groups > max_groups(search) || !adopt(&wider, wider.launch)) {
            search->failed = wider.failed;
            return search->launch.groups >= least_groups(search) && !search->rising;
        }
        /* One slow timing must not leave a GPU half empty. */
        if (rate_of(&wider) * FILL_GAIN * FILL_GAIN < rate_of(search)) {
            confirm(&wider);
        }
        if (rate_of(&wider) < FILL_GAIN * rate_of(search)) {
            search->failed = wider.failed;
            return true;
        }
        wider.rising = rate_of(&wider) > STEEP_GAIN * rate_of(search);
        *search = wider;
        grow_to_target(search);
    }
    return true;
}

static double share_of(const struct search *search, double brief_ns)
{
    return (brief_ns + search->overhead_ns) / (search->time_ns + search->overhead_ns);
}

/* Near the limit, and on a CPU, both launches are timed again. A slow timing of the full launch
 * would hide a large fixed cost. A slow timing of the brief one would feign it, and so double the
 * time of every sample. */
static bool has_large_fixed_cost(struct search *search)
{
    struct launch brief = search->launch;
    brief.iterations /= CALIBRATE_ITERATION_RATIO;
    double brief_ns = time_of(search, &brief);
    if (share_of(search, brief_ns) > CLEAR_BRIEF_SHARE || search->calibration->is_cpu) {
        confirm(search);
    }
    return share_of(search, brief_ns) > MAX_BRIEF_SHARE &&
           share_of(search, time_of(search, &brief)) > MAX_BRIEF_SHARE;
}

static bool lengthen(struct search *search)
{
    struct launch longer = search->launch;
    if (2 * longer.iterations <= search->calibration->workload->limits.max_iterations) {
        longer.iterations *= 2;
    } else {
        longer = scaled(search, 2);
    }
    return !is_same(longer, search->launch) && adopt(search, longer);
}

/* Starting an item is a fixed cost too, and a CPU that claims too many units gets far more items
 * than it needs. So groups are traded back for iterations, where the same work then takes less
 * time. */
static bool narrow(struct search *search)
{
    struct search narrower = *search;
    struct launch launch = search->launch;
    /* Two for each core keep them all busy, but a large count of units may be untrue. */
    double fewest = fmin(2.0 * (double)search->calibration->units, CPU_FEWEST_GROUPS);
    double groups = (double)launch.groups;
    launch.groups = round_down(fmax(groups / 2, fewest), search->granule);
    launch.iterations = (uint32_t)round_down(launch.iterations * groups / (double)launch.groups,
                                             CALIBRATE_ITERATION_RATIO);
    if ((double)launch.groups < fewest || launch.iterations <= search->launch.iterations ||
        launch.iterations > search->calibration->workload->limits.max_iterations) {
        return false;
    }
    if (adopt(&narrower, launch)) {
        confirm(&narrower);
    }
    search->failed = narrower.failed;
    if (rate_of(&narrower) < NARROWING_GAIN * rate_of(search)) {
        return false;
    }
    *search = narrower;
    return true;
}

/* The difference of two launches cancels their fixed cost, but not that cost's noise. */
static void dwarf_fixed_cost(struct search *search)
{
    while (!search->failed) {
        bool may_grow = 2 * search->time_ns <= LONGEST_NS;
        bool may_narrow = search->calibration->is_cpu && search->launch.groups > search->granule;
        if (!may_grow && !may_narrow) {
            return;
        }
        if (!has_large_fixed_cost(search) || !(may_grow ? lengthen(search) : narrow(search))) {
            return;
        }
    }
}

enum calibration_result calibrate(struct calibration *calibration, struct launch *launch)
{
    const struct workload *workload = calibration->workload;
    size_t multiple = workload->limits.fixed_items ? workload->limits.fixed_items
                                                   : workload->limits.item_multiple;
    struct search search = {
        .calibration = calibration,
        .launch = {1, launch->group_items, .iterations = 1},
        .time_ns = INFINITY,
        .granule =
            multiple ? multiple / stats_gcd((unsigned)multiple, (unsigned)launch->group_items) : 1,
    };
    confirm(&search);
    confirm(&search);
    search.overhead_ns = search.time_ns;

    bool roomy = isfinite(search.overhead_ns) &&
                 adopt(&search, (struct launch){search.granule, launch->group_items,
                                                .iterations = CALIBRATE_ITERATION_RATIO});
    if (roomy) {
        grow_to_target(&search);
        roomy = calibration->is_cpu ? max_groups(&search) >= least_groups(&search)
                                    : fill_device(&search);
        dwarf_fixed_cost(&search);
    }
    *launch = search.launch;
    if (search.failed) {
        return CALIBRATION_FAILED;
    }
    return roomy ? CALIBRATED : CALIBRATION_CRAMPED;
}
