/* How many texels are fetched in a second?
 *
 * A full device fetches from an image that fits any texture cache. Every fetch is added to the
 * output, and the rows change with each iteration.
 */
#include "work/fetch.h"

static const struct finding_kind kinds[] = {
    {"nearest", "Fetches without filtering", "Gtexel/s", .series = "nearest",
     .scaling = SCALING_RATE,
     .meaning = "How many texels the whole device fetches in a second from a small, cached image, "
                "with no filtering. The fetches of one compute unit in one clock are its number of "
                "texture units."},
    {"bilinear", "Fetches with bilinear filtering", "Gtexel/s", .series = "bilinear",
     .role = ROLE_TEXTURE_RATE, .scaling = SCALING_RATE,
     .meaning =
         "How many filtered fetches the whole device makes in a second, where each blends four "
         "texels and counts once. If it equals the rate without filtering, filtering is free."},
};

static void plan(struct plan *plan)
{
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        fetch_add(plan, label_absolute(kinds[i].series, 4, "B", kinds[i].unit), i == 1);
    }
}

static void infer(struct arena *arena, const struct curves *curves, struct finding *findings)
{
    infer_peaks(arena, kinds, COUNT_OF(kinds), curves, findings);
    infer_wrap_notes(arena, findings, COUNT_OF(kinds), "the texels are ", "");
}

const struct probe texture_probe = {
    .id = "texture",
    .revision = 1,
    .question = "How many texels are fetched in a second?",
    .method = "A full device fetches from a 4 KiB image of 8-bit RGBA texels, with nearest and "
              "with bilinear filtering. Neighbouring work-items fetch neighbouring texels. A "
              "bilinear fetch counts once, though it blends four.",
    .plot_guide = "The fetches that one compute unit makes in one clock are its number of texture "
                  "units, which is 4 on most GPUs. Equal rates mean that filtering is free.",
    .limits =
        "The image stays in the first cache, and only its first channel is used. Each fetch also "
        "costs an addition, which can limit a card with few lanes for each texture unit.",
    .findings = kinds,
    .finding_count = COUNT_OF(kinds),
    .plan = plan,
    .infer = infer,
};
