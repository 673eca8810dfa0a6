#include "probe/schedule.h"
#include "testing.h"

/* What a probe's points hold on the device at once. Buffers of one name are shared. */
static double bytes_taken(const struct probe *probe, const struct properties *device)
{
    struct plan plan = probe_plan(&scratch, probe, device, EFFORT_THOROUGH);
    struct text_list names = {0};
    double bytes = (double)traits_output_bytes(device);
    for (const struct point *point = plan.items; point < plan.items + plan.count; point++) {
        if (!point->prepare || point->unsupported) {
            continue;
        }
        struct workload workload = point_workload(&scratch, point, &dice);
        bytes += 4.0 * (double)workload.input_words;
        for (const struct shared_buffer *shared = workload.buffers.items;
             shared < workload.buffers.items + workload.buffers.count; shared++) {
            if (!text_list_has(&names, shared->name)) {
                *ARENA_APPEND(&scratch, &names) = shared->name;
                assert_true(4.0 * (double)shared->words <=
                            properties_number(device, "max_allocation_bytes"));
                bytes += 4.0 * (double)shared->words;
            }
        }
    }
    return bytes;
}

TEST(no_probe_takes_over_half_of_the_memory_or_2_gib)
{
    static const double memories_mib[] = {256, 512, 3072, 81920};
    for (size_t m = 0; m < COUNT_OF(memories_mib); m++) {
        double bytes = memories_mib[m] * (double)MIB;
        struct properties device = traits_capable_gpu(&scratch);
        properties_set(&scratch, &device, "compute_units", m < 2 ? "10" : "132");
        properties_set(&scratch, &device, "global_memory_bytes", text_number(&scratch, bytes, 1));
        properties_set(&scratch, &device, "max_allocation_bytes",
                       text_number(&scratch, bytes / 4, 1));
        for (size_t p = 0; p < probe_count; p++) {
            double taken = bytes_taken(probes[p], &device);
            if (taken > fmin(bytes / 2, 2048.0 * (double)MIB)) {
                fail_msg("%s takes %g MiB of %g", probes[p]->id, taken / (double)MIB,
                         memories_mib[m]);
            }
        }
    }
}

/* AMD's runtime never overlaps kernels that have a buffer in common. */
TEST(workloads_that_run_together_share_no_buffer)
{
    struct properties gpu = traits_capable_gpu(&scratch);
    struct plan plan =
        probe_plan(&scratch, probe_find("async", &(struct error){0}), &gpu, EFFORT_DEFAULT);
    size_t checked = 0;
    for (const struct point *point = plan.items; point < plan.items + plan.count; point++) {
        struct text_list names = {0};
        const struct schedule *schedule = point->params;
        for (size_t t = 0; point->sample_kind == SAMPLE_SCHEDULE && t < schedule->count; t++) {
            struct workload workload =
                point_workload(&scratch, &plan.items[schedule->tasks[t].point], &dice);
            for (size_t b = 0; b < workload.buffers.count; b++, checked++) {
                assert_false(text_list_has(&names, workload.buffers.items[b].name));
                *ARENA_APPEND(&scratch, &names) = workload.buffers.items[b].name;
            }
        }
    }
    assert_true(checked > 0);
}

TEST(a_large_buffer_gets_slack_only_on_a_cpu_that_allows_it)
{
    struct properties device = traits_capable_gpu(&scratch);
    assert_int_equal(traits_allocation_bytes(&device, 128 * MIB), 128 * MIB);
    properties_set(&scratch, &device, "device_type", "CPU");
    assert_int_equal(traits_allocation_bytes(&device, 128 * MIB), 131 * MIB);
    assert_int_equal(traits_allocation_bytes(&device, MIB), MIB);
    properties_set(&scratch, &device, "max_allocation_bytes", "134217728");
    assert_int_equal(traits_allocation_bytes(&device, 128 * MIB), 128 * MIB);
}

RUN_TESTS(ENTRY(a_large_buffer_gets_slack_only_on_a_cpu_that_allows_it),
          ENTRY(no_probe_takes_over_half_of_the_memory_or_2_gib),
          ENTRY(workloads_that_run_together_share_no_buffer))
