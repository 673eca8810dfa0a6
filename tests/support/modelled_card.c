#include "modelled_card.h"

#include "probe/draw.h"
#include "reduce/derive.h"
#include "reduce/headlines.h"
#include "reduce/reduce.h"

#define BUILD_NS 80e6
#define START_NS 300e6
#define CHECK_NS_PER_ITEM 0.3
#define DEVICE_NOISE 0.002

struct card {
    const struct card_design *design;
    struct modelled_run *run;
    double level; /* of the clock, from 0 at idle to 1 at its full rate */
    double stray; /* of the full rate from its mean, in standard deviations */
};

/* Box and Muller's way to a normal distribution. */
static double draw_normal(void)
{
    return sqrt(-2 * log(rng_between(&dice, 1e-9, 1))) * cos(rng_between(&dice, 0, acos(-1)));
}

/* Lets that time pass, while the clock moves towards a level. */
static void pass_time(struct card *card, double time_ns, double level)
{
    card->run->now_ns += time_ns;
    card->level = level + (card->level - level) * exp(-time_ns / card->design->ramp_ns);
    if (card->design->wander > 0) {
        double kept = exp(-time_ns / card->design->wander_ns);
        card->stray = kept * card->stray + sqrt(1 - kept * kept) * draw_normal();
    }
}

/* Governors step up quickly, and wait far longer before they step down. */
static void rest(struct card *card, double time_ns)
{
    pass_time(card, time_ns, time_ns > card->design->ramp_ns / 4 ? 0 : card->level);
}

static double device_ns(const struct card *card, const struct job *job, const struct launch *launch)
{
    const struct card_design *design = card->design;
    const struct card_cost *cost = job->resources;
    double waves = ceil((double)launch->groups / design->units) *
                   ceil((double)launch->group_items / design->wave);
    double turns = cost->groups_at_once > 0
                       ? ceil((double)launch->groups / design->units / cost->groups_at_once)
                       : fmax(waves, cost->waves_to_fill);
    double clocks = turns * cost->wave_clocks * launch->iterations;
    double full_mhz = design->full_mhz * (1 + design->wander * card->stray);
    double mhz = design->idle_mhz + card->level * (full_mhz - design->idle_mhz);
    double time_ns = clocks / mhz * 1000;
    if (time_ns < design->uneven_under_ns) {
        time_ns *= 1 + 1 / ceil((double)launch->groups / design->units);
    }
    if (job->workload->draw && job->workload->draw->shape == DRAW_POINTS) {
        time_ns =
            fmax(time_ns, design->capture_ns * (double)(launch->groups * launch->group_items));
    }
    return time_ns * rng_between(&dice, 1, 1 + DEVICE_NOISE);
}

static enum job_outcome finish(struct card *card, double busy_ns, struct timing *timing,
                               const char **failure)
{
    const struct card_design *design = card->design;
    double now_ns = card->run->now_ns;
    bool is_shared = now_ns > design->shared_from_ns && now_ns < design->shared_until_ns;
    busy_ns *= is_shared || rng_between(&dice, 0, 1) < design->stall_share ? 2 : 1;
    double delay_ns = design->overhead_ns - design->jitter_ns * log(rng_between(&dice, 1e-9, 1));
    pass_time(card, busy_ns, 1);
    rest(card, delay_ns);
    timing->event_ns = round(busy_ns);
    timing->host_ns = round(busy_ns + delay_ns);
    card->run->longest_launch_ns = fmax(card->run->longest_launch_ns, busy_ns);
    *failure = "the modelled card is lost";
    return design->lost_after_ns > 0 && card->run->now_ns > design->lost_after_ns ? JOB_DEVICE_LOST
                                                                                  : JOB_DONE;
}

static int64_t now_ns(void *context)
{
    const struct card *card = context;
    return (int64_t)card->run->now_ns;
}

/* The host has four processors, and the run itself takes none of their time. */
static struct processor_times processor_times(void *context)
{
    const struct card *card = context;
    return (struct processor_times){4, 4 * (1 - card->design->host_load) * card->run->now_ns / 1e9,
                                    0, false};
}

static bool reserve(void *context, const struct shared_buffers *buffers, size_t output_words)
{
    (void)context;
    (void)buffers;
    (void)output_words;
    return true;
}

static enum job_outcome open_job(void *context, struct job *job)
{
    struct card *card = context;
    struct card_cost *cost = arena_alloc(&scratch, 1, sizeof(*cost));
    *cost = card_cost_of(card->design, job->workload);
    job->resources = cost;
    job->max_group_items = WORKLOAD_GROUP_ITEMS;
    job->group_multiple = card->design->wave;
    card->run->open_jobs++;
    rest(card, BUILD_NS);
    job->was_refused =
        job->source && strstr(job->source, "read_counter") && !card->design->has_cycle_counter;
    job->failure = "the modelled compiler refuses the source";
    return job->was_refused ? JOB_FAILED : JOB_DONE;
}

static void close_job(void *context, struct job *job)
{
    struct card *card = context;
    (void)job;
    card->run->open_jobs--;
}

static enum job_outcome run_job(void *context, struct job *job, const struct launch *launch,
                                struct timing *timing)
{
    struct card *card = context;
    double items = (double)(launch->groups * launch->group_items);
    assert_true(!job->workload->draw || items <= (double)job->workload->limits.most_items);
    timing->work = round(items * launch->iterations * job->workload->work_per_iteration);
    enum job_outcome outcome = finish(card, device_ns(card, job, launch), timing, &job->failure);
    rest(card, items * CHECK_NS_PER_ITEM);
    return outcome;
}

/* Where queues overlap, tasks run together at no cost to each other. */
static enum job_outcome run_schedule(void *context, const struct schedule *schedule,
                                     struct scheduled_job *jobs, struct timing *timing,
                                     const char **failure)
{
    struct card *card = context;
    double last_ns = 0;
    for (size_t i = 0; i < schedule->count; i++) {
        const struct task *task = &schedule->tasks[i];
        jobs[i].start_ns = 0;
        for (size_t before = 0; before < i; before++) {
            if (!card->design->overlaps_queues || task->after >> before & 1 ||
                schedule->tasks[before].queue == task->queue) {
                jobs[i].start_ns = fmax(jobs[i].start_ns, jobs[before].end_ns);
            }
        }
        jobs[i].end_ns = jobs[i].start_ns + device_ns(card, &jobs[i].job, &jobs[i].launch);
        last_ns = fmax(last_ns, jobs[i].end_ns);
    }
    enum job_outcome outcome = finish(card, last_ns, timing, failure);
    timing->event_ns = NAN;
    return outcome;
}

static const char *pci_address(void *context)
{
    (void)context;
    return NULL;
}

static void ignore_progress(void *context, const char *activity, double fraction)
{
    (void)context;
    assert_non_null(activity);
    assert_true(fraction >= 0 && fraction <= 1);
}

static void keep_property(void *context, const char *key, const char *value)
{
    struct modelled_run *run = context;
    properties_set(&scratch, &run->device, key, value);
}

static void keep_sample(void *context, const struct sample *sample)
{
    struct modelled_run *run = context;
    struct sample *kept = ARENA_APPEND(&scratch, &run->samples);
    *kept = *sample;
    kept->visit = run->visits[probe_place(sample->probe)];
}

static struct properties describe(const struct card_design *design)
{
    struct properties device = traits_capable_gpu(&scratch);
    properties_set(&scratch, &device, "device_name", design->name);
    properties_set(&scratch, &device, "compute_capability_major", "");
    properties_set(
        &scratch, &device, "compute_units",
        text_number(&scratch, design->claimed_units ? design->claimed_units : design->units, 1));
    properties_set(&scratch, &device, "clock_mhz", text_number(&scratch, design->full_mhz, 1));
    return device;
}

struct modelled_run modelled_card_run(const struct card_design *design, const struct probe *probe,
                                      enum effort effort)
{
    return modelled_card_try(design, probe, effort, &(struct experiment){0});
}

/* As a worker would, with what the run has shown so far. */
static void visit(struct card *card, struct measure_request request)
{
    static const struct executor_operations operations = {
        now_ns, processor_times, reserve, open_job, close_job, run_job, run_schedule, pci_address};
    struct modelled_run *run = card->run;
    struct executor executor = {&operations, card, describe(card->design)};
    struct measure_listener listener = {ignore_progress, keep_property, keep_sample, run, NULL};
    request.earlier.reference_iterations = (uint32_t)properties_number(
        &run->device, measure_iterations_key(&scratch, request.probe->api));
    request.earlier.usual_reference_ns = spells_usual(&run->samples, request.probe->api).ns;
    assert_true(probe_count < COUNT_OF(run->visits));
    run->visits[probe_place(request.probe->id)]++;
    run->fatal = measure_probe(&scratch, &executor, &request, &listener);
    assert_int_equal(run->open_jobs, 0);
}

/* All later visits come at the end, which shows less of a wandering clock than a real run sees. */
static struct modelled_run run_all(const struct card_design *design, const struct probe **list,
                                   size_t count, struct measure_request request)
{
    struct modelled_run run = {describe(design), .probe = *list};
    struct card card = {design, &run, 0, design->wander > 0 ? draw_normal() : 0};
    request.seed = rng_next(&dice);
    experiment_record(&scratch, &request.experiment, &run.device);
    request.earlier.lenders = "";
    for (size_t i = 0; i < count && !run.fatal; i++) {
        request.probe = list[i];
        visit(&card, request);
        request.earlier.lenders = text_join(&scratch, request.earlier.lenders, " ", list[i]->id);
        rest(&card, START_NS);
    }
    run.first_visits_ns = run.now_ns - START_NS;
    for (unsigned number = 2; number <= CURVES_MAX_VISITS; number++) {
        double spent_s = (run.now_ns - run.first_visits_ns) / 1e9;
        for (size_t i = 0; i < count && !run.fatal; i++) {
            request.probe = list[i];
            request.revisit = headlines_due(
                &scratch, list[i],
                &(struct run_so_far){request.effort, &run.device, &run.samples, spent_s}, number);
            if (request.revisit.count > 0) {
                visit(&card, request);
            }
        }
        rest(&card, START_NS);
    }
    return run;
}

struct modelled_run modelled_card_try(const struct card_design *design, const struct probe *probe,
                                      enum effort effort, const struct experiment *experiment)
{
    struct modelled_run run = run_all(
        design, &probe, 1, (struct measure_request){.effort = effort, .experiment = *experiment});
    run.curves = reduce_samples(&scratch, &run.samples, probe->id).curves;
    run.findings = derive_findings(&scratch, probe, &run.curves, &run.device);
    return run;
}

struct findings modelled_card_suite(const struct card_design *design, const char *ids,
                                    enum effort effort)
{
    struct text_list words = text_words(&scratch, ids);
    const struct probe **list = arena_alloc(&scratch, words.count, sizeof(struct probe *));
    for (size_t i = 0; i < words.count; i++) {
        list[i] = probe_find(words.items[i], NULL);
    }
    struct modelled_run run =
        run_all(design, list, words.count, (struct measure_request){.effort = effort});
    struct findings all = {0};
    for (size_t i = 0; i < words.count; i++) {
        struct curves curves = reduce_samples(&scratch, &run.samples, list[i]->id).curves;
        const struct finding *found = derive_findings(&scratch, list[i], &curves, &run.device);
        for (size_t f = 0; f < list[i]->finding_count; f++) {
            findings_add_if_new(&scratch, &all, &found[f]);
        }
    }
    return all;
}

struct finding modelled_finding(const struct modelled_run *run, const char *name)
{
    for (size_t i = 0; i < run->probe->finding_count; i++) {
        if (run->findings[i].name && text_is(run->findings[i].name, name)) {
            return run->findings[i];
        }
    }
    fail_msg("%s has no finding %s", run->probe->id, name);
    return run->findings[0];
}

size_t modelled_sample_count(const struct modelled_run *run, const char *series, double x)
{
    size_t count = 0;
    for (size_t i = 0; i < run->samples.count; i++) {
        const struct sample *sample = &run->samples.items[i];
        count += sample->status == STATUS_OK && sample->visit == 1 && sample->label.x == x &&
                 text_is(sample->label.series, series);
    }
    return count;
}

void assert_found(const struct modelled_run *run, const char *name, double truth, double share)
{
    struct finding finding = modelled_finding(run, name);
    if (!(fabs(finding.value.value - truth) <= share * truth) ||
        (*finding.check && !text_is(finding.check, "agrees"))) {
        fail_msg("%s: %s.%s is %g, not %g: %s", properties_get(&run->device, "device_name"),
                 run->probe->id, name, finding.value.value, truth, finding.note);
    }
}
