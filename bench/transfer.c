/* How fast does data cross between the host and the device?
 *
 * Copies of growing size, in each direction, from ordinary and from pinned memory. The rate climbs
 * as the fixed cost of a copy shrinks beside it. Each run copies from a new place in random data,
 * and what arrives is compared with what was sent.
 */
#include "results/units.h"
#include "work/copy.h"
#include "work/stream.h"

#define LEAST_BYTES (4 * KIB)
#define MOST_BYTES (64 * MIB)

/* Two on the device, two in pageable memory, two pinned, and one that is read in place. */
#define BUFFERS 7

enum {
    TO_DEVICE,
    TO_HOST,
    FIRST_SWEEP,
    DUPLEX = FIRST_SWEEP + 4,
    IN_PLACE
};

static const struct finding_kind kinds[] = {
    [TO_DEVICE] =
        {"host_to_device", "Host to device", "GB/s",
         .series = "pageable_to_device pinned_to_device", .role = ROLE_HOST_TO_DEVICE,
         .meaning = "The rate of the largest copy from the host to the device, from whichever of "
                    "pageable and pinned memory is faster. On a separate card, the bus limits it."},
    [TO_HOST] =
        {"device_to_host", "Device to host", "GB/s",
         .series = "device_to_pageable device_to_pinned", .role = ROLE_DEVICE_TO_HOST,
         .meaning = "The rate of the largest copy from the device to the host, into whichever of "
                    "pageable and pinned memory is faster. On a separate card, the bus limits it."},
    [FIRST_SWEEP] = {"pageable_to_device", "Pageable host memory to device", "GB/s",
                     .series = "pageable_to_device",
                     .meaning = "The rate of the largest copy to the device from ordinary host "
                                "memory, such as malloc gives. It is below the pinned rate where "
                                "the driver must first copy the data to a buffer of its own."},
    {"device_to_pageable", "Device to pageable host memory", "GB/s", .series = "device_to_pageable",
     .meaning = "The rate of the largest copy from the device to ordinary host memory, such as "
                "malloc gives. It is below the pinned rate where the data must pass through a "
                "buffer of the driver's."},
    {"pinned_to_device", "Pinned host memory to device", "GB/s", .series = "pinned_to_device",
     .meaning =
         "The rate of the largest copy to the device from host memory that the driver allocated. "
         "The device can read such memory directly, so this is usually the fastest way in."},
    {"device_to_pinned", "Device to pinned host memory", "GB/s", .series = "device_to_pinned",
     .meaning =
         "The rate of the largest copy from the device to host memory that the driver allocated. "
         "The device can write such memory directly, so this is usually the fastest way out."},
    [DUPLEX] = {"duplex", "Both directions at once", "GB/s", .series = "duplex",
                .meaning =
                    "The sum of both rates while one copy goes to the device and another comes "
                    "back. Near twice the rate of one direction, the device has two copy engines."},
    [IN_PLACE] = {"in_place", "Host memory read in place by a kernel", "GB/s", .series = "in_place",
                  .meaning = "The rate at which a kernel reads a buffer that lies in the host's "
                             "memory, with no copy asked for. If it is above the rate of a copy, "
                             "data that is read only once is better left on the host."},
};

static void plan(struct plan *plan)
{
    size_t most_bytes = traits_large_bytes(plan->device, BUFFERS + 1, false);
    size_t limit_bytes = plan_is_quick_on_cpu(plan) ? MOST_BYTES / 2 : MOST_BYTES;
    most_bytes = most_bytes < limit_bytes ? most_bytes : limit_bytes;
    for (size_t i = 0; FIRST_SWEEP + i < DUPLEX; i++) {
        struct transfer_params params = {most_bytes, most_bytes, i % 2 == 0, i % 2 == 1, i >= 2};
        for (; params.bytes >= LEAST_BYTES; params.bytes /= plan->effort == EFFORT_QUICK ? 32 : 4) {
            copy_add(
                plan,
                label_absolute(kinds[FIRST_SWEEP + i].series, (double)params.bytes, "B", "GB/s"),
                &params);
        }
    }
    copy_add(plan, label_absolute("duplex", (double)most_bytes, "B", "GB/s"),
             &(struct transfer_params){most_bytes, most_bytes, true, true, true});

    struct stream_params stream = stream_for(plan->device, most_bytes);
    stream_single_pass(&stream);
    stream.reads = true;
    stream.place = BUFFER_HOST;
    stream.kind = WORK_IN_PLACE;
    stream_add(plan, label_absolute("in_place", (double)most_bytes, "B", "GB/s"), &stream);
}

/* A smaller copy can be faster only by staying in a cache, so each rate is that of the largest. */
static void infer(struct arena *arena, const struct curves *curves, struct finding *findings)
{
    struct curves largest = {0};
    for (size_t i = FIRST_SWEEP; i < COUNT_OF(kinds); i++) {
        const struct curve_point *last = curves_last(curves, kinds[i].series);
        if (last) {
            struct curve_point *point = ARENA_APPEND(arena, &largest);
            *point = *last;
            if (status_has_value(point->status) && *point->note) {
                point->note =
                    text_join(arena, i == IN_PLACE ? "the kernel made" : "the host's memory was",
                              " ", point->note);
            }
            point->note = text_join(arena, point->note, "; ",
                                    text_format(arena, "the data moved %s at a time",
                                                unit_in_words(arena, point->x, "B")));
        }
    }
    infer_peaks(arena, kinds, COUNT_OF(kinds), &largest, findings);
}

const struct probe transfer_probe = {
    .id = "transfer",
    .revision = 2,
    .question = "How fast does data cross between the host and the device?",
    .method =
        "Copies of 4 KiB to 64 MiB run in each direction, from ordinary (pageable) memory and from "
        "a mapped buffer that the driver allocated (pinned). The host waits for each, and the "
        "result is compared with what was sent. Duplex runs both directions on two queues, and "
        "counts both. For the read in place, the host writes to a buffer in its own memory and a "
        "kernel reads all of it. Mapping a buffer is never timed by itself.",
    .plot_guide =
        "The rate climbs with size towards that of the bus. A duplex rate near twice that "
        "of one direction means that there are two copy engines. Each finding is the rate "
        "of the largest copy.",
    .limits = "Where the device shares the host's memory, these are copies within it, and a quick "
              "run on a CPU stops at 32 MiB. A driver may "
              "move an in-place buffer to the device and back, and that time is counted.",
    .findings = kinds,
    .finding_count = COUNT_OF(kinds),
    .plan = plan,
    .infer = infer,
};
