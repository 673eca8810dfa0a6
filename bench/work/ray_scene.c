#include "work/ray_scene.h"

#include <math.h>

enum {
    RAYS = 256,
    RAYS_PER_ITEM = 4, /* as in ray.cl */
    RAY_WORDS = 9,
    /* An iteration tests one part of the scene: four nodes of four boxes, or eight of one triangle.
     */
    PARTS = 4,
    PART_WORDS = 128,
    BOX_NODE_WORDS = 32,
    TRIANGLE_NODE_WORDS = 16,
    BOX_NODE_TYPE = 5,
    /* A ray that grazes an edge could rightly hit or miss, so none is used. */
    GRAZES = 1000,
};

struct scene {
    bool triangles;
    float words[PARTS * PART_WORDS];
    uint32_t hits[RAYS][PARTS];
};

/* The scene is always the same, so that points can share it. It lies from 0 to 24 in z. */
static void build_scene(struct scene *scene)
{
    struct rng rng = {7900};
    size_t node_words = scene->triangles ? TRIANGLE_NODE_WORDS : BOX_NODE_WORDS;
    for (float *node = scene->words; node < scene->words + COUNT_OF(scene->words);
         node += node_words) {
        for (size_t i = 0; scene->triangles && i < 9; i++) {
            node[i] = i % 3 == 2 ? (float)rng_below(&rng, 24) : (float)rng_below(&rng, 64) - 32;
        }
        for (size_t i = 0; !scene->triangles && i < 12; i++) {
            float *least = &node[4 + i / 3 * 6 + i % 3];
            *least = i % 3 == 2 ? (float)rng_below(&rng, 8) : (float)rng_below(&rng, 24) - 20;
            least[3] = *least + 4 + (float)rng_below(&rng, 13);
        }
    }
}

static uint32_t box_hits(const float *box, const float *ray)
{
    double near = 0;
    double far = INFINITY;
    for (size_t axis = 0; axis < 3; axis++) {
        double a = (box[axis] - ray[axis]) * ray[6 + axis];
        double b = (box[3 + axis] - ray[axis]) * ray[6 + axis];
        near = fmax(near, fmin(a, b));
        far = fmin(far, fmax(a, b));
    }
    return near == far ? GRAZES : near < far;
}

/* Not the kernel's method: a ray is inside a triangle if it passes each edge on the same side. */
static uint32_t triangle_hits(const float *corners, const float *ray)
{
    int sides = 0;
    for (size_t edge = 0; edge < 3; edge++) {
        const float *from = corners + 3 * edge;
        const float *to = corners + 3 * ((edge + 1) % 3);
        double volume = 0;
        for (size_t i = 0; i < 3; i++) {
            size_t j = (i + 1) % 3;
            size_t k = (i + 2) % 3;
            volume += ray[3 + i] * ((from[j] - ray[j]) * (to[k] - ray[k]) -
                                    (from[k] - ray[k]) * (to[j] - ray[j]));
        }
        if (volume == 0) {
            return GRAZES;
        }
        sides += volume > 0 ? 1 : -1;
    }
    return sides == 3 || sides == -3;
}

/* False unless the ray hits something in each part, and grazes nothing. */
static bool count_hits(const struct scene *scene, const float *ray, uint32_t *hits)
{
    bool usable = true;
    for (size_t part = 0; part < PARTS; part++) {
        const float *nodes = scene->words + part * PART_WORDS;
        hits[part] = 0;
        for (size_t at = 0; scene->triangles && at < PART_WORDS; at += TRIANGLE_NODE_WORDS) {
            hits[part] += triangle_hits(nodes + at, ray);
        }
        for (size_t box = 0; !scene->triangles && box < 4 * PART_WORDS / BOX_NODE_WORDS; box++) {
            hits[part] += box_hits(nodes + box / 4 * BOX_NODE_WORDS + 4 + box % 4 * 6, ray);
        }
        usable &= hits[part] > 0 && hits[part] < GRAZES;
    }
    return usable;
}

static void draw_ray(struct rng *rng, float *ray)
{
    static const float slopes[] = {-2, -1, 1, 2};
    for (size_t axis = 0; axis < 3; axis++) {
        ray[axis] = axis == 2 ? -16 : (float)rng_below(rng, 96) / 4 - 12;
        ray[3 + axis] = axis == 2 ? 4 : slopes[rng_below(rng, COUNT_OF(slopes))];
        ray[6 + axis] = 1 / ray[3 + axis];
    }
}

/* A child's number is 0: the instruction gives it back for a hit, and all ones for a miss. */
static void fill_scene(const void *params, size_t first, size_t count, uint32_t *words)
{
    const struct scene *scene = params;
    for (size_t i = 0; i < count; i++) {
        words[i] = workload_float_bits(scene->words[first + i]);
    }
}

static void expect(const struct workload *workload, const struct launch *launch, uint32_t *words)
{
    const struct scene *scene = workload->params;
    for (size_t ray = 0; ray < RAYS; ray++) {
        for (uint32_t part = 0; part < PARTS; part++) {
            words[ray / RAYS_PER_ITEM] +=
                (launch->iterations + PARTS - 1 - part) / PARTS * scene->hits[ray][part];
        }
    }
}

void ray_prepare(struct arena *arena, const void *params, struct rng *rng,
                 struct workload *workload)
{
    const struct ray_params *own = params;
    struct scene *scene = arena_alloc(arena, 1, sizeof(*scene));
    scene->triangles = own->triangles;
    build_scene(scene);
    workload_random_input(arena, workload, RAYS * RAY_WORDS, 0, rng);
    for (size_t r = 0; r < RAYS; r++) {
        float ray[RAY_WORDS];
        do {
            draw_ray(rng, ray);
        } while (!count_hits(scene, ray, scene->hits[r]));
        for (size_t i = 0; i < RAY_WORDS; i++) {
            workload->input[r * RAY_WORDS + i] = workload_float_bits(ray[i]);
        }
    }

    const char *kind = own->triangles ? "TRIANGLES" : "BOXES";
    unsigned node_words = own->triangles ? TRIANGLE_NODE_WORDS : BOX_NODE_WORDS;
    unsigned nodes = PART_WORDS / node_words;
    workload_define_number(arena, workload, kind, 1);
    workload_define_number(arena, workload, "RAYS", RAYS);
    workload_define_number(arena, workload, "PART_WORDS", PART_WORDS);
    workload_define_series(arena, workload, "NODES", nodes, node_words);
    workload_add_uint(arena, workload, PARTS - 1);
    workload_add_buffer(
        arena, workload,
        (struct shared_buffer){kind, BUFFER_DEVICE, COUNT_OF(scene->words), fill_scene, scene});
    unsigned things = own->triangles ? nodes : 4 * nodes;
    workload->work_per_iteration = things * RAYS_PER_ITEM;
    workload_declare(workload, "global_load_byte", things * (own->triangles ? 36 : 24));
    if (own->hardware) {
        workload_define_number(arena, workload, "HARDWARE", 1);
        workload_define_number(arena, workload, "NODE_TYPE", own->triangles ? 0 : BOX_NODE_TYPE);
        workload_name_radeon(arena, workload, own->gfx_id);
        workload_declare(workload, "intersection", nodes * RAYS_PER_ITEM);
        workload->program.if_refused =
            "the compiler offers no intersection instruction for this device";
    }
    workload->params = scene;
    workload->expected.period = RAYS / RAYS_PER_ITEM;
    workload->expected.fill = expect;
}
