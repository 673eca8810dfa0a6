#include "engine/wave_mode.h"

#include "engine/point_run.h"
#include "probe/backend.h"

/* Words that no buffer holds by chance. */
#define YES 0x5eed0001U
#define NO 0x5eed0000U

/* The kernel's output counts as wrong unless `is_in_force` is the truth. */
struct wave_mode {
    unsigned wave;
    bool is_in_force;
    bool has_opencl_3;
};

static void expect(const struct workload *workload, const struct launch *launch, uint32_t *words)
{
    (void)launch;
    words[0] = ((const struct wave_mode *)workload->params)->is_in_force ? YES : NO;
}

static void prepare(struct arena *arena, const void *params, struct rng *rng,
                    struct workload *workload)
{
    const struct wave_mode *mode = params;
    workload_define_number(arena, workload, "WANTED", mode->wave);
    workload_define_number(arena, workload, "YES", YES);
    workload_define_number(arena, workload, "NO", NO);
    workload_random_input(arena, workload, 1, 0, rng);
    /* rusticl builds as OpenCL C 1.2 unless told otherwise, and that has no sub-groups. */
    workload->program.options = mode->has_opencl_3 ? "-cl-std=CL3.0" : NULL;
    workload->program.file = "wave_mode";
    workload->expected.period = 1;
    workload->expected.fill = expect;
}

/* Gives NULL where the kernel agrees with `is_in_force`, and otherwise what went wrong. */
static const char *check(struct measurement *measurement, unsigned wave, bool is_in_force)
{
    const char *version = properties_get(&measurement->executor->device, "device_version");
    enum api api = measurement->request->probe->api;
    struct wave_mode mode = {wave, is_in_force, text_starts_with(version, "OpenCL 3")};
    struct point point = {.label = label_absolute("wave_mode", wave, "", ""),
                          .api = api,
                          .kernel = "",
                          .note = "",
                          .is_helper = true,
                          .prepare = prepare,
                          .params = &mode};
    struct point_run *run = point_run_make(measurement, &point);
    point_run_build(run);
    point_run_close(run);
    return run->active ? NULL : run->note;
}

/* A driver's own report doesn't follow its setting, so a kernel is asked. If that says neither yes
 * nor no, the device is not working. */
bool wave_mode_confirm(struct measurement *measurement, unsigned wave)
{
    bool can_ask = backend_can(measurement->request->probe->api, BACKEND_HAS_WAVE_MODES);
    if (can_ask && !check(measurement, wave, true)) {
        measurement_record_property(measurement, "wave_mode_confirmed", wave);
        return true;
    }
    if (can_ask && !measurement->fatal) {
        measurement->fatal = check(measurement, wave, false);
    }
    if (!measurement->fatal) {
        const char *reason = text_format(
            measurement->arena,
            "the driver was asked for wave%u, but no kernel confirms that it switched", wave);
        measurement_record(measurement, sample_without_timings(measurement->request->probe->id,
                                                               NULL, STATUS_UNSUPPORTED, reason));
    }
    return false;
}
