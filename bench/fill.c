/* How many pixels are written in a second?
 *
 * Layers that each cover the screen are drawn with the least that a shader can do, so the units
 * that write pixels (the ROPs) or the memory set the rate. A blended picture counts its own layers.
 */
#include "probe/draw.h"
#include "probe/probe.h"

enum {
    /* Four channels of 8 bits count this far. The pixels of so many layers also fit the 32 bits
     * that some drivers count them in. */
    MAX_LAYERS = 1020,
    DEPTH_STEPS = 2048, /* a power of two, so that each layer's depth is exact */
    ROW_MULTIPLE = 64,  /* whole tiles, on any card */
};

/* Blending adds a read, which at worst halves the rate of the ROPs and of the memory, and may cost
 * the picture its compression. An opaque rate further ahead than this has other causes. */
#define MAX_OPAQUE_LEAD 6

#define RATE(name, title, its_role, what)                                                          \
    {                                                                                              \
        name, title, "Gpixel/s", .series = name, .role = its_role, .scaling = SCALING_CLOCK,       \
                                 .meaning = "How many pixels the device " what                     \
    }

enum {
    RGBA8,
    RGBA8_BLENDED,
    RGBA16F,
    RGBA16F_BLENDED,
    RGBA32F,
    RGBA32F_BLENDED,
    DEPTH_ONLY,
    CLOCK
};

static const struct finding_kind kinds[] = {
    [RGBA8] = RATE("rgba8", "Fill rate, 8-bit colour", ROLE_FILL_RATE,
                   "writes in a second, with four channels of 8 bits. The pixels in each clock are "
                   "at most its number of ROPs, which are the units that write them."),
    [RGBA8_BLENDED] = RATE("rgba8_blended", "Fill rate, 8-bit colour, blended", ROLE_NONE,
                           "adds to a picture in a second, with four channels of 8 bits. Each is "
                           "read as well as written, so slow memory shows here first."),
    [RGBA16F] = RATE("rgba16f", "Fill rate, FP16 colour", ROLE_NONE,
                     "writes in a second, with four channels of 16-bit floats."),
    [RGBA16F_BLENDED] = RATE("rgba16f_blended", "Fill rate, FP16 colour, blended", ROLE_NONE,
                             "adds to a picture in a second, with four channels of 16-bit floats, "
                             "as in lighting with a high dynamic range."),
    [RGBA32F] = RATE("rgba32f", "Fill rate, FP32 colour", ROLE_NONE,
                     "writes in a second, with four channels of 32-bit floats."),
    [RGBA32F_BLENDED] = RATE("rgba32f_blended", "Fill rate, FP32 colour, blended", ROLE_NONE,
                             "adds to a picture in a second, with four channels of 32-bit floats. "
                             "Most cards are slowest at this."),
    [DEPTH_ONLY] = RATE("depth_only", "Fill rate, depth alone", ROLE_NONE,
                        "tests and writes in a second where there is no colour, as for a shadow "
                        "map. Most cards do this several times as fast as colour."),
    [CLOCK] = {"clock", "Clock while filling", "MHz", .series = "sensor",
               .clock_for = SCALING_CLOCK, .optional = true,
               .meaning = "The card's own reading of its clock, just after it has filled pixels "
                          "for a while. It turns the fill rates into pixels for each clock."},
};

static const struct draw draws[] = {
    [RGBA8] = {.format = DRAW_RGBA8},
    [RGBA8_BLENDED] = {.format = DRAW_RGBA8, .blends = true},
    [RGBA16F] = {.format = DRAW_RGBA16F},
    [RGBA16F_BLENDED] = {.format = DRAW_RGBA16F, .blends = true},
    [RGBA32F] = {.format = DRAW_RGBA32F},
    [RGBA32F_BLENDED] = {.format = DRAW_RGBA32F, .blends = true},
    [DEPTH_ONLY] = {.format = DRAW_DEPTH},
};

/* The bits of a channel that holds a small whole number. A half has a float's leading digits, and
 * an exponent whose bias is 112 less. */
static uint32_t channel_bits(enum draw_format format, uint32_t number)
{
    uint32_t bits = workload_float_bits((float)number);
    if (format == DRAW_RGBA8 || number == 0) {
        return number;
    }
    return format == DRAW_RGBA16F ? (bits >> 13) - (112U << 10) : bits;
}

static void expect(const struct workload *workload, const struct launch *launch, uint32_t *words)
{
    const struct draw *draw = workload->draw;
    uint32_t layers = launch->iterations;
    if (draw->format == DRAW_DEPTH) {
        words[0] = workload_float_bits(1 - (float)layers / (float)DEPTH_STEPS);
        return;
    }
    const uint32_t top_layer[] = {(layers - 1) % 256, (layers - 1) / 256, 1, 2};
    uint32_t bits = 8 * draw_pixel_words(draw->format);
    for (uint32_t channel = 0; channel < 4; channel++) {
        uint32_t number = draw->blends ? (layers + 3 - channel) / 4 : top_layer[channel];
        words[channel * bits / 32] |= channel_bits(draw->format, number) << (channel * bits % 32);
    }
}

static void prepare(struct arena *arena, const void *params, struct rng *rng,
                    struct workload *workload)
{
    struct draw draw = *(const struct draw *)params;
    (void)rng;
    draw.width = DRAW_MAX_SIDE;
    draw.has_layers = true;
    workload_define_number(arena, workload, "BLENDS", draw.blends);
    workload_define_number(arena, workload, "HAS_COLOUR", draw.format != DRAW_DEPTH);
    workload_define_number(arena, workload, "DEPTH_STEPS", DEPTH_STEPS);
    workload_add_float(arena, workload, draw.format == DRAW_RGBA8 ? 1.0F / 255 : 1);
    workload->limits.max_iterations = MAX_LAYERS;
    workload->work_per_iteration = 1;
    workload->expected = (struct expected_output){draw_pixel_words(draw.format), .fill = expect};
    draw_attach(arena, workload, draw, ROW_MULTIPLE);
}

static void plan(struct plan *plan)
{
    for (size_t i = 0; i < COUNT_OF(draws); i++) {
        double bytes = 4.0 * draw_pixel_words(draws[i].format);
        plan_add(plan, label_absolute(kinds[i].series, bytes, "B", kinds[i].unit), &draws[i],
                 sizeof(*draws))
            ->prepare = prepare;
    }
    if (!traits_is_cpu(plan->device)) {
        struct point *sensor =
            plan_add(plan, label_absolute("sensor", 1, "", "MHz"), &draws[RGBA8], sizeof(*draws));
        sensor->prepare = prepare;
        sensor->sample_kind = SAMPLE_SENSED_CLOCK;
    }
}

static void infer(struct arena *arena, const struct curves *curves, struct finding *findings)
{
    infer_peaks(arena, kinds, COUNT_OF(draws), curves, findings);
    const struct curve_point *clock = curves_highest(curves, "sensor");
    if (clock) {
        finding_from_point(&findings[CLOCK], clock, "");
    }
    /* A GPU that renders in tiles can count a hidden layer's pixels, and never shade them. */
    if (findings[RGBA8].value.value > MAX_OPAQUE_LEAD * findings[RGBA8_BLENDED].value.value) {
        for (size_t i = RGBA8; i < DEPTH_ONLY; i += 2) {
            finding_decline(&findings[i], REASON_HIDDEN,
                            "opaque layers far outrun blended ones, so the device may skip those "
                            "that a later one hides");
        }
    }
}

const struct probe fill_probe = {
    .id = "fill",
    .revision = 1,
    .api = API_OPENGL,
    .question = "How many pixels are written in a second?",
    .method = "Up to 1,020 layers of one flat colour each cover a screen of up to 1,536 pixels "
              "square, in three formats. Blended layers each add one step, so the picture counts "
              "them. For opaque layers, and for layers of depth alone, the picture shows the top "
              "one and the driver must count all their pixels.",
    .plot_guide = "Rates are billions of pixels a second. With 8-bit colour, the pixels in each "
                  "clock are the number of ROPs, unless the rasterisers or the memory are slower. "
                  "A wider format at the same rate costs nothing extra.",
    .limits = "Flat colours compress well, and a small screen can stay in the card's cache, so "
              "games reach less. Pixels for each clock need a known clock, and are left out for "
              "GeForces up to Fermi, whose ROPs have a clock of their own.",
    .findings = kinds,
    .finding_count = COUNT_OF(kinds),
    .plan = plan,
    .infer = infer,
};
