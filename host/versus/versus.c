#include "versus/versus.h"

#include "base/file.h"
#include "base/platform.h"
#include "compare/matching.h"
#include "compare/selection.h"
#include "results/folder.h"
#include "runner/run_pair.h"
#include "runs/load.h"
#include "runs/store.h"
#include "versus/undecided.h"

#include <math.h>

/* The usual limit gives each point time for about ten pairs. */
#define LEAST_LIMIT_S 8
#define LIMIT_S_FOR_EACH_POINT 2.5
#define MOST_LIMIT_S 1800

/* Fewer pairs can't prove even a large loss among many points. So where a pair takes long, as with
 * a slow compiler, the usual limit waits for this many. */
#define PAIRS_BEFORE_USUAL_LIMIT 10

/* The folders' names have three digits. */
#define MAX_PAIRS 999

static double seconds_since(int64_t start_ns)
{
    return (double)(platform_now_ns() - start_ns) / 1e9;
}

/* The runs are judged as they are read back, so that `compare` later sees the very same. */
static bool store_and_load(struct arena *arena, const char *folder, struct saved_runs *runs,
                           struct error *error)
{
    struct arena scratch = {0};
    struct analysis analysis;
    bool stored =
        analyze_read(&scratch, folder, &analysis, error) && store_analysis(&analysis, error);
    arena_free(&scratch);
    return stored && load_runs(arena, folder, runs, error);
}

static bool add_pair(struct arena *arena, struct versus *versus, const struct undecided *work,
                     const char *id, struct saved_runs *sides, struct error *error)
{
    struct run_request requests[2];
    const char *number = text_format(arena, "%03zu", ++versus->pairs);
    const char *now = properties_time_now(arena);
    for (int side = OLD; side <= NEW; side++) {
        struct run_request *request = &requests[side];
        *request = versus->requests[side];
        request->notes = (struct properties){0};
        request->probes = work->probes;
        request->experiment.points = work->points;
        request->seed += (uint32_t)versus->pairs - 1;
        request->started_utc = now;
        request->folder = file_path(arena, versus->folders[side], number);
        properties_set(arena, &request->notes, PROPERTY_VERSUS_PAIR,
                       text_join(arena, id, "-", number));
        properties_set(arena, &request->notes, PROPERTY_VERSUS_SIDE, side == OLD ? "old" : "new");
        if (*work->findings) {
            properties_set(arena, &request->notes, PROPERTY_VERSUS_FINDINGS, work->findings);
        }
        if (!folder_make(request->folder, error)) {
            return false;
        }
    }
    struct arena scratch = {0};
    bool done = run_pair(&scratch, requests, error);
    arena_free(&scratch);
    return done && store_and_load(arena, requests[OLD].folder, &sides[OLD], error) &&
           store_and_load(arena, requests[NEW].folder, &sides[NEW], error);
}

static bool judge(struct arena *arena, struct versus *versus, const struct saved_runs *sides,
                  struct undecided *work, struct error *error)
{
    struct arena scratch = {0};
    struct pairings pairings;
    struct saved_runs both =
        pairing_runs(&scratch, &(struct pairing){.sides = {sides[OLD], sides[NEW]}});
    bool can_judge = matching_pair_up(&scratch, sides, &pairings, error) &&
                     selection_check(&versus->scope.only, &both, error);
    if (can_judge) {
        struct gate gate = gate_judge(&scratch, &pairings, &versus->scope, true);
        *work = undecided_in(arena, &gate, versus->pairs, versus->requests);
        if (versus->limit_s == 0) {
            double wanted_s = LIMIT_S_FOR_EACH_POINT * (double)gate.items->points.count;
            versus->limit_s = fmin(fmax(wanted_s, LEAST_LIMIT_S), MOST_LIMIT_S);
        }
    }
    arena_free(&scratch);
    return can_judge;
}

static bool make_pairs(struct arena *arena, struct versus *versus, struct error *error)
{
    struct saved_runs sides[2] = {0};
    struct undecided work = {versus->requests->probes, versus->requests->experiment.points, ""};
    const char *id =
        text_format(arena, "%08x", rng_next(&(struct rng){(uint64_t)versus->start_ns}));
    size_t least_pairs = versus->limit_s > 0 ? UNDECIDED_LEAST_PAIRS : PAIRS_BEFORE_USUAL_LIMIT;
    while (work.probes.count > 0 && !versus->ran_out_of_time && !platform_interrupted()) {
        int64_t pair_start_ns = platform_now_ns();
        versus->begin_pair(versus->requests->context, versus->pairs + 1);
        if (!add_pair(arena, versus, &work, id, sides, error) ||
            (!platform_interrupted() && !judge(arena, versus, sides, &work, error))) {
            return false;
        }
        double next_end_s = seconds_since(versus->start_ns) + seconds_since(pair_start_ns);
        versus->ran_out_of_time = work.probes.count > 0 && versus->pairs >= least_pairs &&
                                  (next_end_s > versus->limit_s || versus->pairs == MAX_PAIRS);
    }
    return true;
}

/* A driver's cache can't tell its own builds apart, and Mesa's ignores some of its variables too.
 * One side would then run the other's code. So where the sides may have different drivers, each
 * gets a new cache of its own. */
bool versus_measure(struct arena *arena, struct versus *versus, struct error *error)
{
    struct run_request *requests = versus->requests;
    bool needs_caches =
        requests[OLD].device->view.variables.count + requests[NEW].device->view.variables.count > 0;
    bool done = true;
    for (int side = OLD; needs_caches && done && side <= NEW; side++) {
        requests[side].cache_folder = platform_make_temporary_folder(arena);
        done = requests[side].cache_folder ||
               error_set(error, EXIT_BAD_INPUT,
                         "cannot make a temporary folder for the %s side's "
                         "kernels",
                         side == OLD ? "old" : "new");
    }
    done = done && make_pairs(arena, versus, error);
    for (int side = OLD; side <= NEW; side++) {
        if (requests[side].cache_folder) {
            folder_remove_all(requests[side].cache_folder);
        }
    }
    return done;
}
