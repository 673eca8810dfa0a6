#include "work/fetch.h"

enum {
    FETCHES = 16,
    /* Each iteration fetches from one band of 8 rows. */
    BANDS = 4,
    ROWS = 8 * BANDS + 1,
    ITEMS = 64,
};

static uint32_t texel(uint32_t x, uint32_t y)
{
    return rng_hash(y * BUFFER_IMAGE_WIDTH + x) & 1;
}

/* The first channel is 0 or 1, and the others are random. */
static void fill(const void *params, size_t first, size_t count, uint32_t *words)
{
    buffer_fill_random(params, first, count, words);
    for (size_t i = 0; i < count; i++) {
        *(unsigned char *)&words[i] = words[i] & 1 ? UINT8_MAX : 0;
    }
}

static void expect(const struct workload *workload, const struct launch *launch, uint32_t *words)
{
    uint32_t far = *(const bool *)workload->params;
    for (uint32_t item = 0; item < ITEMS; item++) {
        words[item] = 0;
        for (uint32_t i = 0; i < BANDS * FETCHES; i++) {
            uint32_t x = item % 8 + i % FETCHES;
            uint32_t y = item / 8 + i / FETCHES * 8;
            uint32_t visits = (launch->iterations + BANDS - 1 - i / FETCHES) / BANDS;
            words[item] += visits * (texel(x, y) + texel(x + far, y) + texel(x, y + far) +
                                     texel(x + far, y + far));
        }
    }
}

static void prepare(struct arena *arena, const void *params, struct rng *rng,
                    struct workload *workload)
{
    bool bilinear = *(const bool *)params;
    workload_define(arena, workload, "FILTER",
                    bilinear ? "CLK_FILTER_LINEAR" : "CLK_FILTER_NEAREST");
    workload_define(arena, workload, "CORNER", bilinear ? "1.0f" : "0.5f");
    workload_define_series(arena, workload, "FETCHES", FETCHES, 1);
    workload_random_input(arena, workload, 1, 0, rng);
    workload_add_uint(arena, workload, BANDS - 1);
    workload->program.file = "texture";
    workload_add_buffer(
        arena, workload,
        (struct shared_buffer){"image", BUFFER_IMAGE, ROWS * BUFFER_IMAGE_WIDTH, fill, NULL});
    workload->work_per_iteration = FETCHES;
    workload_declare(workload, "fetch", FETCHES);
    workload->expected.period = ITEMS;
    workload->expected.fill = expect;
}

struct point *fetch_add(struct plan *plan, struct point_label label, bool bilinear)
{
    struct point *point = plan_add(plan, label, &bilinear, sizeof(bilinear));
    point->kernel = "8-bit RGBA";
    point->prepare = prepare;
    point->unsupported =
        properties_number(plan->device, "images") > 0 ? NULL : "the driver offers no images";
    return point;
}
