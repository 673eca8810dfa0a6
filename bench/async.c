/* How much of a second workload comes free?
 *
 * Two workloads of like length run forced in order, and then on two queues. Together they take the
 * sum of their times on a device that serialises, and the longer of the two on one that overlaps
 * them fully. Each is another probe's checked kernel, and they share no buffer.
 */
#include "probe/schedule.h"
#include "work/chains.h"
#include "work/copy.h"
#include "work/fetch.h"
#include "work/stream.h"

#include <math.h>

#define COPY_BYTES (2 * MIB)

/* Work-items for each GPU unit: twice what the largest hold. */
#define GPU_FULL_ITEMS 4096
#define CPU_FULL_GROUPS 8

/* With one workload much the shorter, noise in the longer would swamp the answer. */
#define MIN_SHORTER_SHARE 0.15
#define MAX_INTERVAL_PERCENT 80

enum work {
    ALU,
    MEMORY,
    TEXTURE,
    COPY,
    WORKS
};

static const struct pair {
    const char *name;
    enum work first;
    enum work second;
} pairs[] = {
    {"alu_alu", ALU, ALU},   {"alu_memory", ALU, MEMORY},   {"alu_texture", ALU, TEXTURE},
    {"alu_copy", ALU, COPY}, {"memory_copy", MEMORY, COPY},
};

/* The x of one group, of a partly filled device, and of a full one. */
static const double fills[] = {1, 2, 3};

#define OVERLAP(pair, title, fill, how, may_be_absent, lesson)                                     \
    {                                                                                              \
#pair "_" #fill, "Overlap of " title ", " how, "%",                                        \
            .series = #pair " " #pair "_in_order " #pair "_first", .optional = may_be_absent,      \
            .meaning = "The time saved by running " title                                          \
                       " side by side, as a share of the shorter one's time: 0% means that they "  \
                       "took turns, and 100% that the shorter one came free. " lesson              \
    }
#define PAIR(pair, title)                                                                          \
    OVERLAP(pair, title, single, "one group each", false,                                          \
            "Each kernel is a single work-group, so this shows whether two queues run together "   \
            "at all."),                                                                            \
        OVERLAP(pair, title, part, "on a partly filled device", true,                              \
                "Each kernel leaves part of the device idle, so this shows whether other work "    \
                "can use that part."),                                                             \
        OVERLAP(pair, title, full, "on a full device", false,                                      \
                "Each kernel fills the device, so any saving comes from hardware that it leaves "  \
                "idle.")

/* In the order of the pairs, and of the fills. */
static const struct finding_kind kinds[] = {
    PAIR(alu_alu, "two arithmetic kernels"),
    PAIR(alu_memory, "arithmetic and memory reads"),
    PAIR(alu_texture, "arithmetic and texture fetches"),
    PAIR(alu_copy, "arithmetic and a copy"),
    PAIR(memory_copy, "memory reads and a copy"),
    {"graph_speedup", "Speed-up of 12 tasks on three queues", "x", .series = "graph",
     .role = ROLE_QUEUE_GAIN,
     .meaning = "How many times as fast 12 small tasks finish on three queues as on one, where "
                "some tasks must wait for others. 1 means that the queues take turns, and 3 is the "
                "most that is possible."},
};

enum {
    GRAPH_SPEEDUP = COUNT_OF(kinds) - 1
};

/* A point of shared work, with the size that this probe gives it. */
struct sized {
    struct point point;
    size_t units;
    size_t fill;
    bool is_cpu;
};

static void prepare_sized(struct arena *arena, const void *params, struct rng *rng,
                          struct workload *workload)
{
    const struct sized *sized = params;
    *workload = point_workload(arena, &sized->point, rng);
    if (!workload->program.file) {
        return;
    }
    /* One group keeps a GPU unit's arithmetic busy, so only a unit without any is partly idle. */
    size_t group_items = workload->limits.group_items;
    size_t items[] = {group_items, (sized->units + 1) / 2 * group_items,
                      sized->units *
                          (sized->is_cpu ? CPU_FULL_GROUPS * group_items : GPU_FULL_ITEMS)};
    workload->limits.fixed_items = items[sized->fill];
}

/* Gives the helper's place in the plan. */
static size_t add_helper(struct plan *plan, enum work work, size_t fill)
{
    struct point_label label = label_absolute("part", (double)plan->count, "", "");
    struct stream_params stream =
        stream_for(plan->device, traits_large_bytes(plan->device, 4, true));
    stream.reads = true;
    stream_share(&stream, stream.buffer_bytes);
    if (work == ALU) {
        chains_add(plan, label, &(struct chain_shape){.count = 8, .lanes = 1});
    } else if (work == MEMORY) {
        stream_add(plan, label, &stream);
    } else if (work == TEXTURE) {
        fetch_add(plan, label, true);
    } else {
        copy_add(
            plan, label,
            &(struct transfer_params){COPY_BYTES, COPY_BYTES, .to_device = true, .pinned = true});
    }
    struct point *point = &plan->items[plan->count - 1];
    struct sized *sized = arena_alloc(plan->arena, 1, sizeof(*sized));
    *sized = (struct sized){*point, traits_units(plan->device), fill, traits_is_cpu(plan->device)};
    point->params = sized;
    point->prepare = prepare_sized;
    point->is_helper = true;
    return plan->count - 1;
}

static void add_schedule(struct plan *plan, struct point_label label,
                         const struct schedule *schedule)
{
    plan_add(plan, label, schedule, sizeof(*schedule))->sample_kind = SAMPLE_SCHEDULE;
}

static void add_pair(struct plan *plan, const struct pair *pair, double x, const size_t *helpers)
{
    const char *in_order = text_format(plan->arena, "%s_in_order", pair->name);
    const char *first = text_format(plan->arena, "%s_first", pair->name);
    struct schedule schedule = {
        .tasks = {{.point = helpers[pair->first]}, {.point = helpers[pair->second], .after = 1}},
        .count = 1};
    add_schedule(plan, label_relative(first, x, "fill", in_order, x), &schedule);
    schedule.count = 2;
    add_schedule(plan, label_relative(in_order, x, "fill", in_order, x), &schedule);
    schedule.tasks[1].after = 0;
    schedule.tasks[1].queue = 1;
    add_schedule(plan, label_relative(pair->name, x, "fill", in_order, x), &schedule);
}

/* Each task is one group, so that three can run at once wherever the device lets them. */
static void add_graph(struct plan *plan, size_t helper, unsigned queues)
{
    struct graph_timetable table = graph_schedule(&async_example, ~0U, GRAPH_SKIP_AHEAD);
    struct schedule schedule = {.count = table.count,
                                .timeline = queues > 1 ? "three_queues" : "one_queue"};
    for (unsigned i = 0; i < table.count; i++) {
        struct task *task = &schedule.tasks[i];
        *task = (struct task){helper, table.entries[i].slot % queues,
                              .number = table.entries[i].task + 1};
        for (unsigned before = 0; before < i; before++) {
            bool needed =
                async_example.needs[table.entries[i].task] >> table.entries[before].task & 1;
            task->after |= (unsigned)(needed || (queues == 1 && before + 1 == i)) << before;
        }
    }
    add_schedule(plan, label_relative("graph", queues, "queues", "graph", 1), &schedule);
}

static void plan(struct plan *plan)
{
    for (size_t fill = 0; fill < COUNT_OF(fills); fill += plan->effort == EFFORT_QUICK ? 2 : 1) {
        size_t helpers[WORKS];
        for (enum work work = ALU; work < WORKS; work++) {
            helpers[work] = add_helper(plan, work, fill);
        }
        for (size_t i = 0; i < COUNT_OF(pairs); i++) {
            add_pair(plan, &pairs[i], fills[fill], helpers);
        }
        if (fill == 0) {
            add_graph(plan, helpers[ALU], 1);
            add_graph(plan, helpers[ALU], async_example.slots);
        }
    }
}

/* The time saved, over the most that could be: all of the shorter workload. */
static void infer_overlap(struct arena *arena, const struct curves *curves, const char *pair,
                          double x, struct finding *finding)
{
    const struct curve_point *together = curves_at(curves, pair, x);
    const struct curve_point *in_order =
        curves_at(curves, text_format(arena, "%s_in_order", pair), x);
    const struct curve_point *first = curves_at(curves, text_format(arena, "%s_first", pair), x);
    if (!together || !in_order || !first) {
        return;
    }
    struct estimate second = estimate_difference(in_order->y, first->y);
    double shorter = fmin(first->y.value, second.value);
    struct estimate overlap =
        estimate_scaled(estimate_difference(in_order->y, together->y), 100 / shorter);
    enum status status =
        status_worse(together->status, status_worse(in_order->status, first->status));
    if (shorter < MIN_SHORTER_SHARE * in_order->y.value) {
        finding_decline(
            finding, REASON_HIDDEN,
            "one workload is so much shorter than the other that its overlap can't be measured");
    } else if (fmin(overlap.value, overlap.low) > 115) {
        finding->note =
            "the pair saved more time than the shorter workload takes, so a timing must be wrong";
    } else if (status != STATUS_OK &&
               !(overlap.high - overlap.low <= MAX_INTERVAL_PERCENT || overlap.high < 10)) {
        finding->note = "the timings are too noisy to give an overlap";
    } else {
        finding_answer(
            finding, 0,
            overlap.high < -10 ? "the two ran slower side by side than one after the other" : "");
        finding->value = estimate_clamped(overlap, 0, 100);
        finding->status = status;
        finding->is_busy = together->is_busy || in_order->is_busy || first->is_busy;
    }
}

static void infer(struct arena *arena, const struct curves *curves, struct finding *findings)
{
    for (size_t i = 0; i < GRAPH_SPEEDUP; i++) {
        infer_overlap(arena, curves, pairs[i / COUNT_OF(fills)].name, fills[i % COUNT_OF(fills)],
                      &findings[i]);
    }
    finding_from_ratio(&findings[GRAPH_SPEEDUP], curves_at(curves, "graph", 1),
                       curves_at(curves, "graph", async_example.slots),
                       "a device that ran all three queues at once would reach 3x");
}

const struct probe async_probe = {
    .id = "async",
    .revision = 5,
    .question = "How much of a second workload comes free?",
    .method =
        "Two workloads of about the same length run one after the other, and then side by side on "
        "two queues. Each is limited by arithmetic (ALU), by memory reads, by texture fetches or "
        "by a copy, and they share no buffer. The kernels run at three sizes: one work-group, "
        "enough to fill part of the device, and enough to fill all of it. Overlap is the time "
        "saved, as a share of the shorter workload. Last, 12 tasks of one group each, some of "
        "which wait for others, run on one queue and then on three.",
    .plot_guide =
        "0% means that the device runs one thing at a time, and 100% means that the shorter "
        "workload came free. Overlap of two single groups shows that queues run together at all. "
        "Overlap on a full device shows that one kind of work fills the other's idle slots.",
    .limits = "OpenCL can't submit graphics, so texture and memory work stand in for it. Copy work "
              "is a transfer from pinned host memory. The timeline needs the driver's event times, "
              "and is left out where those can't be trusted.",
    .findings = kinds,
    .finding_count = COUNT_OF(kinds),
    .plan = plan,
    .infer = infer,
};
