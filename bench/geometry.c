/* How many triangles are drawn, culled and tessellated in a second?
 *
 * Each triangle holds the centre of one pixel, so a screen has as many triangles as pixels. Layers
 * of them are added up, and the picture counts every one. */
#include "probe/draw.h"
#include "probe/probe.h"

enum {
    MAX_LAYERS = 252,    /* a channel of 8 bits counts to 255 */
    WITNESS_PERIOD = 64, /* in pairs of triangles, as kernels/geometry.glsl explains */
    MAX_FACTOR = 64,     /* every tessellator reaches this */

    /* A software renderer sets triangles up on one thread, so it needs no large screen. llvmpipe
     * also draws a wrong picture where a row of patches has over 65,535 vertices. */
    CPU_WIDTH = 256,
};

enum {
    DRAWN,
    CULLED,
    TESSELLATED
};

static const struct finding_kind kinds[] = {
    [DRAWN] = {"drawn", "Triangles drawn", "Gtriangle/s", .series = "drawn",
               .role = ROLE_TRIANGLE_RATE, .scaling = SCALING_CLOCK,
               .meaning =
                   "How many triangles of one pixel the device draws in a second, from strips. The "
                   "triangles in each clock are at most its number of rasterisers."},
    [CULLED] = {"culled", "Triangles culled", "Gtriangle/s", .series = "culled",
                .scaling = SCALING_CLOCK,
                .meaning =
                    "How many triangles go by in a second where 63 in 64 face away, and so are "
                    "never drawn. Many cards discard triangles faster than they can draw them."},
    [TESSELLATED] = {"tessellated", "Triangles from the tessellator", "Gtriangle/s",
                     .series = "tessellated", .role = ROLE_TESSELLATION_RATE,
                     .scaling = SCALING_CLOCK,
                     .meaning = "How many triangles of one pixel the tessellator makes and the "
                                "device draws in a second, at the best factor. It needs OpenGL 4, "
                                "which began with the Radeon HD 5000 and the GeForce 400."},
};

struct mesh {
    unsigned width;
    unsigned factor; /* 0 for strips */
    bool faces_away;
};

static void expect(const struct workload *workload, const struct launch *launch, uint32_t *words)
{
    const struct mesh *mesh = workload->params;
    for (size_t x = 0; x < workload->expected.period; x++) {
        bool is_witness = x == WITNESS_PERIOD - 1 || x == WITNESS_PERIOD;
        words[x] = is_witness || !mesh->faces_away ? launch->iterations : 0;
    }
}

static void prepare(struct arena *arena, const void *params, struct rng *rng,
                    struct workload *workload)
{
    const struct mesh *mesh = params;
    struct draw draw = {DRAW_STRIPS,
                        DRAW_RGBA8,
                        mesh->width,
                        .band_rows = 1,
                        .band_vertices = mesh->width + 2,
                        .has_layers = true,
                        .blends = true,
                        .culls = true};
    (void)rng;
    if (mesh->factor) {
        draw.shape = DRAW_PATCHES;
        draw.band_rows = mesh->factor;
        draw.band_vertices = mesh->width / (2 * mesh->factor);
        draw.culls = false;
        workload->program.file = "tessellation";
        workload_add_uint(arena, workload, mesh->factor);
    } else if (mesh->faces_away) {
        workload_define_number(arena, workload, "WITNESS_PERIOD", WITNESS_PERIOD);
    }
    workload->limits.max_iterations = MAX_LAYERS;
    workload->work_per_iteration = 1;
    workload->expected = (struct expected_output){(size_t)2 * WITNESS_PERIOD, .fill = expect};
    draw_attach(arena, workload, draw, draw.band_rows);
}

static struct point *add(struct plan *plan, size_t kind, double x, struct mesh mesh)
{
    mesh.width = traits_is_cpu(plan->device) ? CPU_WIDTH : DRAW_MAX_SIDE;
    struct point *point = plan_add(
        plan, label_absolute(kinds[kind].series, x, "", kinds[kind].unit), &mesh, sizeof(mesh));
    point->prepare = prepare;
    return point;
}

/* A factor of 2 has only outermost cells, so nothing in its picture would show that it was used. */
static void plan(struct plan *plan)
{
    add(plan, DRAWN, 1, (struct mesh){0});
    add(plan, CULLED, 1, (struct mesh){.faces_away = true});
    if (properties_number(plan->device, TRAITS_TESSELLATES) == 0) {
        plan_refuse(plan, label_absolute(kinds[TESSELLATED].series, 1, "", kinds[TESSELLATED].unit),
                    "the driver offers no tessellator, which needs OpenGL 4");
        return;
    }
    for (unsigned factor = 1; factor <= MAX_FACTOR; factor *= factor == 1 ? 4 : 2) {
        add(plan, TESSELLATED, factor, (struct mesh){.factor = factor})->kernel =
            text_format(plan->arena, "a factor of %u", factor);
    }
}

static void infer(struct arena *arena, const struct curves *curves, struct finding *findings)
{
    infer_peaks(arena, kinds, COUNT_OF(kinds), curves, findings);
    infer_wrap_notes(arena, &findings[TESSELLATED], 1, "the best rate came with ", "");
}

const struct probe geometry_probe = {
    .id = "geometry",
    .revision = 1,
    .api = API_OPENGL,
    .question = "How many triangles are drawn, culled and tessellated in a second?",
    .method =
        "Strips of triangles cover the screen, with one pixel for each triangle. Each adds one "
        "step to its pixel, so the picture counts them all. For culling, the strips face away, and "
        "every 64th triangle is turned to the front to show that its strip went by. For "
        "tessellation, square patches are split into the same triangles, with factors from 1 to "
        "64. Each pixel then also checks the corners that the tessellator gave its triangle.",
    .plot_guide = "Rates are billions of triangles a second. The tessellator's curve climbs as "
                  "each patch gives more triangles. It falls again on a card that is slow at high "
                  "factors, as early Radeons are.",
    .limits = "Each triangle also costs one vertex and one blended pixel, which can limit a small "
              "card. Indexed meshes share their vertices differently, and may be faster or slower. "
              "The tessellator of Radeons before the HD 5000 is out of OpenGL's reach.",
    .findings = kinds,
    .finding_count = COUNT_OF(kinds),
    .plan = plan,
    .infer = infer,
};
