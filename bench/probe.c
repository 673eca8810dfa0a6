#include "probe.h"

#include <math.h>
#include <string.h>

const struct probe *probe_find(const char *id, struct error *error)
{
    for (size_t i = 0; i < probe_count; i++) {
        if (text_is_any_case(probes[i]->id, id)) {
            return probes[i];
        }
    }
    struct arena arena = {0};
    const char *ids = "";
    for (size_t i = 0; i < probe_count; i++) {
        ids = text_join(&arena, ids, ", ", probes[i]->id);
    }
    error_set(error, EXIT_BAD_INPUT, "unknown probe \"%s\"", id);
    error_hint(error, "the probes are %s", ids);
    arena_free(&arena);
    return NULL;
}

struct properties probe_capable_gpu(struct arena *arena)
{
    static const struct property rows[] = {
        {"device_type", "GPU"},
        {"device_version", "OpenCL 1.2"},
        {"compute_units", "128"},
        {"max_group_items", "256"},
        {"local_memory_bytes", "49152"},
        {"global_memory_bytes", "8589934592"},
        {"max_allocation_bytes", "2147483648"},
        {"extensions", "cl_khr_fp64"},
    };
    struct properties device = {0};
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        properties_set(arena, &device, rows[i].key, rows[i].value);
    }
    return device;
}

struct plan probe_plan(struct arena *arena, const struct probe *probe,
                       const struct properties *device, enum effort effort)
{
    struct plan plan = {.arena = arena, .device = device, .effort = effort};
    probe->plan(&plan);
    return plan;
}

struct point *plan_add(struct plan *plan, struct point_label label, const void *shape,
                       size_t shape_bytes)
{
    struct point *point = ARENA_APPEND(plan->arena, plan);
    *point = (struct point){.label = label, .note = ""};
    if (shape) {
        point->shape = memcpy(arena_alloc(plan->arena, 1, shape_bytes), shape, shape_bytes);
    }
    return point;
}

struct workload point_workload(struct arena *arena, const struct point *point, struct rng *rng)
{
    struct workload workload = workload_default();
    workload.shape = point->shape;
    point->prepare(arena, point->shape, rng, &workload);
    return workload;
}

struct point_label label_absolute(const char *series, double x, const char *x_unit,
                                  const char *y_unit)
{
    return (struct point_label){series, x, x_unit, y_unit, "", NAN};
}

struct point_label label_relative(const char *series, double x, const char *x_unit,
                                  const char *baseline, double baseline_x)
{
    return (struct point_label){series, x, x_unit, "x", baseline, baseline_x};
}
