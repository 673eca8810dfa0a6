#include "work/copy.h"

static void prepare(struct arena *arena, const void *params, struct rng *rng,
                    struct workload *workload)
{
    (void)rng;
    const struct transfer_params *own = params;
    const struct shared_buffer device = {
        "", BUFFER_DEVICE, (own->buffer_bytes + TRANSFER_SLACK_BYTES) / sizeof(uint32_t),
        buffer_fill_random, NULL};
    struct shared_buffer host = device;
    host.place = own->pinned ? BUFFER_PINNED : BUFFER_PAGEABLE;
    struct shared_buffer *buffers = arena_alloc(arena, TRANSFER_BUFFERS, sizeof(*buffers));
    buffers[TRANSFER_HOST_SOURCE] = buffers[TRANSFER_HOST_TARGET] = host;
    buffers[TRANSFER_DEVICE_SOURCE] = buffers[TRANSFER_DEVICE_TARGET] = device;
    buffers[TRANSFER_HOST_SOURCE].name = own->pinned ? "pinned source" : "pageable source";
    buffers[TRANSFER_HOST_TARGET].name = own->pinned ? "pinned target" : "pageable target";
    buffers[TRANSFER_DEVICE_SOURCE].name = "device source";
    buffers[TRANSFER_DEVICE_TARGET].name = "device target";

    workload->kind = WORK_TRANSFER;
    workload->program.file = NULL;
    workload->buffers = (struct shared_buffers){buffers, TRANSFER_BUFFERS};
    workload->limits.group_items = workload->limits.fixed_items = 1;
    workload->work_per_iteration = (double)own->bytes * (own->to_device + own->to_host);
}

struct point *copy_add(struct plan *plan, struct point_label label,
                       const struct transfer_params *params)
{
    struct point *point = plan_add(plan, label, params, sizeof(*params));
    point->kernel = params->pinned ? "pinned" : "pageable";
    point->prepare = prepare;
    return point;
}
