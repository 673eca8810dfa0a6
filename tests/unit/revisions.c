/* A probe's revision must rise whenever its kernels or its sweep change what it measures. */
#include "probe/backend.h"
#include "testing.h"

/* After changing a probe, raise its revision if old and new results can't be compared. Either way,
 * put its new digest here. */
static const struct {
    const char *id;
    unsigned revision;
    uint32_t digest;
} known[] = {
    {"vliw", 3, 0xa6b08a3e},         {"branch", 2, 0xd626cf08},     {"wavefront", 3, 0xc37756b8},
    {"lds", 2, 0xa111395e},          {"fp64", 3, 0x9f964c96},       {"peak", 4, 0x5690bd60},
    {"matrix", 4, 0xc47a5847},       {"ray", 2, 0xc948237c},        {"latency", 5, 0xc19e5411},
    {"bandwidth", 5, 0xc7536187},    {"texture", 1, 0x7e6c36f0},    {"atomics", 2, 0x9795c928},
    {"transfer", 2, 0x54580511},     {"launch", 2, 0x6cf674a8},     {"async", 5, 0x87a12602},
    {"instructions", 3, 0x1d5fcf21}, {"occupancy", 2, 0x7d1a6476},  {"lines", 1, 0xd5f23c0a},
    {"icache", 1, 0x78ec9a8b},       {"sustained", 2, 0x58d3eeea},  {"pixels", 1, 0xde865048},
    {"vertices", 2, 0xe2869f62},     {"pixel_vliw", 1, 0x6fb88e4a}, {"fill", 1, 0x9a010b80},
    {"geometry", 1, 0x95561802},     {"roofline", 1, 0x7755430d},
};

/* FNV-1a, of all but comments and layout. */
static uint32_t add_text(uint32_t digest, const char *text)
{
    for (; *text; text++) {
        if (text_starts_with(text, "/*")) {
            text = strstr(text, "*/") + 1;
        } else if (!strchr(" \n\\", *text)) {
            digest = (digest ^ (unsigned char)*text) * 16777619U;
        }
    }
    return digest;
}

static uint32_t add_plan(uint32_t digest, const struct probe *probe,
                         const struct properties *device)
{
    struct plan plan = probe_plan(&scratch, probe, device, EFFORT_THOROUGH);
    for (const struct point *point = plan.items; point < plan.items + plan.count; point++) {
        digest =
            add_text(digest, text_format(&scratch, "%s %g", point->label.series, point->label.x));
        if (!point->prepare) {
            continue;
        }
        struct workload work = point_workload(&scratch, point, &(struct rng){1});
        digest = add_text(digest, text_format(&scratch, "%zu %zu %g", work.limits.group_items,
                                              work.limits.fixed_items, work.work_per_iteration));
        if (work.program.file) {
            digest = add_text(digest, workload_source(&scratch, &work));
        }
    }
    return digest;
}

TEST(no_probe_changes_unnoticed)
{
    struct properties gpu = traits_capable_gpu(&scratch);
    struct properties cpu = traits_capable_gpu(&scratch);
    properties_set(&scratch, &cpu, "device_type", "CPU");
    properties_set(&scratch, &cpu, "cache_bytes", "33554432");
    size_t changed = 0;
    for (size_t i = 0; i < COUNT_OF(known); i++) {
        const struct probe *probe = probe_find(known[i].id, &(struct error){0});
        uint32_t digest = add_plan(add_plan(0, probe, &gpu), probe, &cpu);
        if (probe->revision != known[i].revision || digest != known[i].digest) {
            print_message("changed: {\"%s\", %u, 0x%08x},\n", probe->id, probe->revision,
                          (unsigned)digest);
            changed++;
        }
    }
    assert_int_equal(changed, 0);
}

RUN_TESTS(ENTRY(no_probe_changes_unnoticed))
