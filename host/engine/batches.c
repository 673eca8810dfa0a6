#include "engine/batches.h"

#include "engine/point_run.h"

#include <string.h>

/* Fewer would save little. More would leave one builder with too much of the work. */
#define LEAST_KERNELS 3
#define MOST_KERNELS 10

static bool may_share(const struct point_run *run, const char *file)
{
    const struct workload *workload = &run->workload;
    return run->active && run->job.source && !run->job.batch &&
           run->point->sample_kind == SAMPLE_LAUNCH_PAIR && text_is(workload->program.file, file) &&
           !workload->program.options && !workload->program.edited &&
           !workload->program.if_refused && !workload->untimed.has_before &&
           !workload->untimed.has_after;
}

/* The source under another name, and with none of its macros left for the next one. */
static const char *as_part(struct arena *arena, const char *source, const char *name)
{
    static const char directive[] = "#define ";
    const char *endings = "#undef probe\n";
    for (const char *at = strstr(source, directive); at; at = strstr(at, directive)) {
        at += strlen(directive);
        endings = text_format(arena, "%s#undef %.*s\n", endings, (int)strcspn(at, " (\n"), at);
    }
    return text_format(arena, "#define probe %s\n%s\n%s", name, source, endings);
}

static void start_batch(struct measurement *measurement, size_t first)
{
    struct arena *arena = measurement->arena;
    const struct point_runs *runs = &measurement->runs;
    const char *file = runs->items[first]->workload.program.file;
    struct text_list sources = {0};
    for (size_t i = first; i < runs->count && sources.count < MOST_KERNELS; i++) {
        if (may_share(runs->items[i], file) &&
            !text_list_has(&sources, runs->items[i]->job.source)) {
            *ARENA_APPEND(arena, &sources) = runs->items[i]->job.source;
        }
    }
    if (sources.count < LEAST_KERNELS) {
        return;
    }
    struct text_list names = {0};
    const char *batch = "";
    for (size_t k = 0; k < sources.count; k++) {
        *ARENA_APPEND(arena, &names) = text_format(arena, "probe_%zu", k);
        batch = text_join(arena, batch, "", as_part(arena, sources.items[k], names.items[k]));
    }
    for (size_t i = first; i < runs->count; i++) {
        struct job *job = &runs->items[i]->job;
        for (size_t k = 0; k < sources.count && may_share(runs->items[i], file); k++) {
            if (text_is(job->source, sources.items[k])) {
                job->batch = batch;
                job->name_in_batch = names.items[k];
            }
        }
    }
}

void batches_assign(struct measurement *measurement)
{
    for (size_t i = 0;
         traits_is_pocl_cpu(&measurement->executor->device) && i < measurement->runs.count; i++) {
        const struct point_run *run = measurement->runs.items[i];
        if (run->job.source && may_share(run, run->workload.program.file)) {
            start_batch(measurement, i);
        }
    }
}
