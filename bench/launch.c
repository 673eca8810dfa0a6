/* What does it cost to launch a kernel, and to compile one?
 *
 * One work-item adds to a word, so the time is all the driver's, and the word counts the launches.
 */
#include "work/chains.h"

/* A driver's queue grows with each launch that is waiting. */
#define MAX_LAUNCHES 4000

enum {
    ROUND_TRIP,
    COMPILE,
    RATE
};

static const struct finding_kind kinds[] = {
    [ROUND_TRIP] = {"round_trip", "Round trip of one launch", "ns", .series = "round_trip",
                    .role = ROLE_LAUNCH_ROUND_TRIP,
                    .meaning =
                        "The time from launching a tiny kernel until the host knows that it has "
                        "ended. A program pays this each time that it waits for a result."},
    [COMPILE] =
        {"compile_time", "Time to compile a small kernel", "ms", .series = "compile",
         .meaning =
             "The time to build a small kernel that the driver has never seen, and to launch it "
             "once. It measures the driver's compiler and the host's processor, not the device."},
    [RATE] =
        {"rate", "Rate of queued launches", "1/s", .series = "back_to_back",
         .meaning =
             "How many tiny kernels run in a second when the host queues them without waiting. "
             "Kernels that are shorter than the gap between two launches leave the device idle."},
};

static void expect(const struct workload *workload, const struct launch *launch, uint32_t *words)
{
    words[0] = workload->input[0] + launch->iterations * (launch->iterations + 1) / 2;
}

static void prepare(struct arena *arena, const void *params, struct rng *rng,
                    struct workload *workload)
{
    workload_random_input(arena, workload, 1, UINT32_MAX, rng);
    workload->kind = *(const enum work_kind *)params;
    workload->takes_cursor = true;
    workload->inner_iterations = 1;
    workload->limits.max_iterations = MAX_LAUNCHES;
    workload_fix_groups(workload, 1, 1);
    workload->work_per_iteration = 1;
    workload->expected.period = 1;
    workload->expected.fill = expect;
}

static void prepare_compile(struct arena *arena, const void *params, struct rng *rng,
                            struct workload *workload)
{
    chains_prepare(arena, params, rng, workload);
    workload_define(arena, workload, "UNSEEN_NUMBER", COMPILE_UNSEEN_NUMBER);
}

static void add(struct plan *plan, const char *series, enum work_kind kind)
{
    plan_add(plan, label_absolute(series, 1, "items", "ns"), &kind, sizeof(kind))->prepare =
        prepare;
}

static void plan(struct plan *plan)
{
    add(plan, "round_trip", WORK_ROUND_TRIPS);
    add(plan, "back_to_back", WORK_QUEUED_LAUNCHES);
    struct point *compile = chains_add(plan, label_absolute("compile", 1, "kernels", "ms"),
                                       &(struct chain_shape){.count = 4, .lanes = 1});
    compile->prepare = prepare_compile;
    compile->sample_kind = SAMPLE_COMPILE;
}

static void infer(struct arena *arena, const struct curves *curves, struct finding *findings)
{
    infer_peaks(arena, kinds, RATE, curves, findings);
    infer_wrap_notes(arena, &findings[COMPILE], 1, "the kernel was \"", "\"");
    const struct curve_point *gap = curves_highest(curves, "back_to_back");
    if (gap && *gap->y_unit && !text_is_any_case(gap->y_unit, "ns")) {
        findings[RATE].note = "the time between launches must be in ns";
    } else if (gap) {
        struct curve_point rate = *gap;
        curves_invert_y(&rate);
        curves_scale_y(&rate, 1e9);
        rate.y_unit = findings[RATE].unit;
        finding_from_point(&findings[RATE], &rate, "");
    }
}

const struct probe launch_probe = {
    .id = "launch",
    .revision = 2,
    .question = "What does it cost to launch a kernel, and to compile one?",
    .method = "A kernel of one work-item is launched many times, and timed by the host's clock. "
              "For the round trip, the host waits for each launch to end. For the rate, it queues "
              "them back to back. For compile time, a kernel of 256 multiply-adds gets a constant "
              "that the driver's cache has never seen, and is built and launched once.",
    .plot_guide = "A kernel shorter than the round trip is not worth waiting for by itself. Queued "
                  "launches cost less, since the host and the device work at once.",
    .limits = "These measure the driver and the host as much as the device. Launches include "
              "setting their arguments, on a queue with profiling, which adds some microseconds on "
              "AMD's drivers.",
    .findings = kinds,
    .finding_count = COUNT_OF(kinds),
    .plan = plan,
    .infer = infer,
};
