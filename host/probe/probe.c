#include "probe/probe.h"

#include "base/spelling.h"

#include <math.h>
#include <string.h>

const char *effort_name(enum effort effort)
{
    static const char *const names[] = {"quick", "default", "thorough"};
    return names[effort];
}

const struct probe *probe_find(const char *id, struct error *error)
{
    for (size_t i = 0; i < probe_count; i++) {
        if (text_is_any_case(probes[i]->id, id)) {
            return probes[i];
        }
    }
    struct arena arena = {0};
    struct text_list ids = {0};
    for (size_t i = 0; i < probe_count; i++) {
        *ARENA_APPEND(&arena, &ids) = probes[i]->id;
    }
    const char *all = text_format(&arena, "the probes are %s", text_join_list(&arena, &ids, ", "));
    error_set(error, EXIT_BAD_INPUT, "unknown probe \"%s\"", id);
    error_hint(error, "%s", spelling_hint(&arena, id, &ids, all));
    arena_free(&arena);
    return NULL;
}

size_t probe_place(const char *id)
{
    size_t place = 0;
    while (place < probe_count && !text_is(probes[place]->id, id)) {
        place++;
    }
    return place;
}

enum api probe_api(const char *id)
{
    size_t place = probe_place(id);
    return place < probe_count ? probes[place]->api : API_FIRST;
}

const struct finding_kind *probe_finding_kind(const struct finding *finding)
{
    for (size_t p = 0; p < probe_count; p++) {
        size_t count = text_is(probes[p]->id, finding->probe) ? probes[p]->finding_count : 0;
        for (size_t i = 0; i < count; i++) {
            if (text_is(probes[p]->findings[i].name, finding->name)) {
                return &probes[p]->findings[i];
            }
        }
    }
    return NULL;
}

enum precision probe_finding_precision(const struct finding *finding)
{
    const struct finding_kind *kind = probe_finding_kind(finding);
    return kind ? kind->precision : PRECISION_CONTINUOUS;
}

const char *probe_finding_title(const struct finding *finding)
{
    const struct finding_kind *kind = probe_finding_kind(finding);
    return kind ? kind->title : finding->name;
}

struct plan probe_plan(struct arena *arena, const struct probe *probe,
                       const struct properties *device, enum effort effort)
{
    struct plan plan = {.arena = arena,
                        .probe_id = probe->id,
                        .api = probe->api,
                        .device = device,
                        .effort = effort};
    probe->plan(&plan);
    return plan;
}

bool plan_is_quick_on_cpu(const struct plan *plan)
{
    return plan->effort == EFFORT_QUICK && traits_is_cpu(plan->device);
}

struct point *plan_add(struct plan *plan, struct point_label label, const void *params,
                       size_t params_bytes)
{
    struct point *point = ARENA_APPEND(plan->arena, plan);
    *point = (struct point){
        .probe_id = plan->probe_id, .api = plan->api, .label = label, .kernel = "", .note = ""};
    if (params) {
        point->params = memcpy(arena_alloc(plan->arena, 1, params_bytes), params, params_bytes);
    }
    return point;
}

void plan_refuse(struct plan *plan, struct point_label label, const char *reason)
{
    plan_add(plan, label, NULL, 0)->unsupported = reason;
}

const char *point_note(struct arena *arena, const struct point *point)
{
    return text_join(arena, point->kernel, "; ", point->note);
}

bool point_has_work(const struct point *point)
{
    return point->prepare && !point->unsupported && !point->is_left_out;
}

struct workload point_workload(struct arena *arena, const struct point *point, struct rng *rng)
{
    struct workload workload = workload_default();
    workload.params = point->params;
    workload.program.api = point->api;
    workload.program.file = point->probe_id;
    point->prepare(arena, point->params, rng, &workload);
    return workload;
}

void infer_peaks(struct arena *arena, const struct finding_kind *kinds, size_t count,
                 const struct curves *curves, struct finding *findings)
{
    for (size_t i = 0; i < count; i++) {
        finding_from_peak(arena, &findings[i], curves, kinds[i].series);
    }
}

void infer_wrap_notes(struct arena *arena, struct finding *findings, size_t count,
                      const char *before, const char *after)
{
    for (size_t i = 0; i < count; i++) {
        if (status_has_value(findings[i].status) && *findings[i].note) {
            findings[i].note = text_format(arena, "%s%s%s", before, findings[i].note, after);
        }
    }
}

struct point_label label_absolute(const char *series, double x, const char *x_unit,
                                  const char *y_unit)
{
    return (struct point_label){series, x, x_unit, y_unit, "", NAN, ""};
}

struct point_label label_relative(const char *series, double x, const char *x_unit,
                                  const char *baseline, double baseline_x)
{
    return (struct point_label){series, x, x_unit, "x", baseline, baseline_x, ""};
}
