#include "runner/builders.h"

#include "base/platform.h"
#include "results/folder.h"
#include "runner/driver_settings.h"

#include <math.h>

/* Each holds a compiler and a context, which take some hundreds of MiB. */
#define MAX_BUILDERS 4

static void show_progress(void *context, const struct message *message)
{
    const struct run_request *const *request = context;
    (void)message;
    (*request)->show_progress((*request)->context, NULL, 0);
}

void builders_run(struct arena *arena, const struct run_request *request, struct driver_view view)
{
    const struct inventory_entry *device = request->device;
    double most = MAX_BUILDERS;
    /* A CPU driver that has been kept to a few threads gets no more builders than that. */
    if (traits_is_cpu(&device->properties)) {
        most = fmin(most, (double)traits_units(&device->properties));
    }
    size_t count = (size_t)fmin((double)platform_processor_count(), most);
    const char *claims = count > 1 && backend_can(device->api, BACKEND_BUILDS_AHEAD) &&
                                 probe_list_apis(request->probes) & API_BIT(device->api) &&
                                 driver_settings_keep_builds(&device->properties)
                             ? platform_make_temporary_folder(arena)
                             : NULL;
    if (!claims) {
        return;
    }
    struct text_list ids = {0};
    for (size_t i = 0; i < request->probes.count; i++) {
        if (request->probes.items[i]->api == device->api) {
            *ARENA_APPEND(arena, &ids) = request->probes.items[i]->id;
        }
    }
    struct supervision builder = {inventory_order(device, TASK_BUILD),
                                  view,
                                  NULL,
                                  request->timeout_s,
                                  show_progress,
                                  &request};
    builder.order.probes = text_join_list(arena, &ids, " ");
    builder.order.lenders = builder.order.probes;
    builder.order.effort = request->effort;
    builder.order.claims_folder = claims;
    /* Whatever stopped a builder will stop a probe too, and be reported there. */
    supervise_together(arena, &builder, count, &(struct error){0});
    folder_remove_all(claims);
}
