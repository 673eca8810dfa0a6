/* How many texels are fetched in a second?
 *
 * A full device fetches from an image that fits any texture cache. Every fetch is added to the
 * output, and the rows change with each turn.
 */
#include "texture.h"

enum {
    FETCHES = 16,
    /* Each turn fetches from one band of 8 rows. */
    BANDS = 4,
    ROWS = 8 * BANDS + 1,
    ITEMS = 64,
};

static const struct finding_kind kinds[] = {
    {"nearest", "Nearest fetches", "Gtexel/s", .series = "nearest", .scaling = SCALING_RATE},
    {"bilinear", "Bilinear fetches", "Gtexel/s", .series = "bilinear", .scaling = SCALING_RATE},
};

static uint32_t texel(uint32_t x, uint32_t y)
{
    return rng_hash(y * BULK_IMAGE_WIDTH + x) & 1;
}

/* The first channel is 0 or 1, and the others are random. */
static void fill(const void *shape, size_t first, size_t count, uint32_t *words)
{
    bulk_fill_random(shape, first, count, words);
    for (size_t i = 0; i < count; i++) {
        *(unsigned char *)&words[i] = words[i] & 1 ? UINT8_MAX : 0;
    }
}

static void expect(const struct workload *workload, const struct launch *launch, uint32_t *words)
{
    uint32_t far = *(const bool *)workload->shape;
    for (uint32_t item = 0; item < ITEMS; item++) {
        words[item] = 0;
        for (uint32_t i = 0; i < BANDS * FETCHES; i++) {
            uint32_t x = item % 8 + i % FETCHES;
            uint32_t y = item / 8 + i / FETCHES * 8;
            uint32_t visits = (launch->turns + BANDS - 1 - i / FETCHES) / BANDS;
            words[item] += visits * (texel(x, y) + texel(x + far, y) + texel(x, y + far) +
                                     texel(x + far, y + far));
        }
    }
}

static void prepare(struct arena *arena, const void *shape, struct rng *rng,
                    struct workload *workload)
{
    bool bilinear = *(const bool *)shape;
    workload_define(arena, workload, "FILTER",
                    bilinear ? "CLK_FILTER_LINEAR" : "CLK_FILTER_NEAREST");
    workload_define(arena, workload, "CORNER", bilinear ? "1.0f" : "0.5f");
    workload_define_series(arena, workload, "FETCHES", FETCHES, 1);
    workload_random_input(arena, workload, 1, 0, rng);
    workload_add_uint(workload, BANDS - 1);
    workload->file = "texture";
    workload->bulks[0] = (struct bulk){"image", BULK_IMAGE, ROWS * BULK_IMAGE_WIDTH, fill, NULL};
    workload->work_per_turn = FETCHES;
    workload_declare(workload, "fetch", FETCHES);
    workload->period = ITEMS;
    workload->expect = expect;
}

struct point *texture_add(struct plan *plan, struct point_label label, bool bilinear)
{
    struct point *point = plan_add(plan, label, &bilinear, sizeof(bilinear));
    point->note = "8-bit RGBA";
    point->prepare = prepare;
    point->unsupported =
        properties_number(plan->device, "images") > 0 ? NULL : "the driver offers no images";
    return point;
}

static void plan(struct plan *plan)
{
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        texture_add(plan, label_absolute(kinds[i].series, 4, "B", kinds[i].unit), i == 1);
    }
}

static void infer(struct arena *arena, const struct curves *curves, struct finding *findings)
{
    (void)arena;
    infer_peaks(kinds, COUNT_OF(kinds), curves, findings);
}

const struct probe texture_probe = {
    .id = "texture",
    .revision = 1,
    .question = "How many texels are fetched in a second?",
    .method = "A full device fetches from a 4 KiB image of 8-bit RGBA texels, with nearest and "
              "with bilinear filtering. Neighbouring work-items fetch neighbouring texels. A "
              "bilinear fetch counts once, though it blends four.",
    .reading = "Fetches for each unit in each clock give the count of texture units: 4 on most "
               "GPUs. Equal rates mean that filtering is free.",
    .limits =
        "The image stays in the first cache, and only its first channel is used. Each fetch also "
        "costs an addition, which can limit a card with few lanes for each texture unit.",
    .findings = kinds,
    .finding_count = COUNT_OF(kinds),
    .plan = plan,
    .infer = infer,
};
