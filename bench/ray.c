/* How many ray-box and ray-triangle tests run in a second?
 *
 * Each work-item has its own rays, and the scene is read from memory in each iteration. The output
 * is the count of hits, which the host finds by another method.
 */
#include "probe/probe.h"
#include "work/ray_scene.h"

static const struct finding_kind kinds[] = {
    {"box", "Ray-box tests in portable code", "Gtest/s", .series = "box", .role = ROLE_RAY_RATE,
     .scaling = SCALING_RATE,
     .meaning = "How many tests of a ray against a box the device makes in a second, in ordinary "
                "OpenCL code. The scene stays in the first cache, so real scenes are slower."},
    {"triangle", "Ray-triangle tests in portable code", "Gtest/s", .series = "triangle",
     .scaling = SCALING_RATE,
     .meaning =
         "How many tests of a ray against a triangle the device makes in a second, in ordinary "
         "OpenCL code. The scene stays in the first cache, so real scenes are slower."},
    {"hardware_box", "Ray-box tests in hardware", "Gtest/s", .series = "hardware_box",
     .scaling = SCALING_RATE,
     .meaning =
         "How many tests of a ray against a box the intersection instruction of RDNA 2 and 3 makes "
         "in a second. Its lead over portable code is what the ray tracing hardware is worth."},
    {"hardware_triangle", "Ray-triangle tests in hardware", "Gtest/s",
     .series = "hardware_triangle", .scaling = SCALING_RATE,
     .meaning = "How many tests of a ray against a triangle the intersection instruction of RDNA 2 "
                "and 3 makes in a second. Its lead over portable code is what the ray tracing "
                "hardware is worth."},
};

static void plan(struct plan *plan)
{
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        struct ray_params params = {
            .triangles = i % 2, .hardware = i >= 2, .gfx_id = traits_gfx_id(plan->device)};
        plan_add(plan, label_absolute(kinds[i].series, 1, "", kinds[i].unit), &params,
                 sizeof(params))
            ->prepare = ray_prepare;
    }
}

static void infer(struct arena *arena, const struct curves *curves, struct finding *findings)
{
    infer_peaks(arena, kinds, COUNT_OF(kinds), curves, findings);
    infer_wrap_notes(arena, findings, COUNT_OF(kinds), "the kernel ran with ", "");
}

const struct probe ray_probe = {
    .id = "ray",
    .revision = 2,
    .question = "How many ray-box and ray-triangle tests run in a second?",
    .method = "Each work-item tests four rays of its own against 64 boxes or 32 triangles, with "
              "the slab test or Moeller and Trumbore's, and counts its hits. Each box or triangle "
              "is loaded once for all four rays. On RDNA 2 and 3 the same scene also goes through "
              "the intersection instruction, if the compiler offers it.",
    .plot_guide =
        "Rates are billions of tests a second. The hardware's lead over portable code is "
        "what its intersection unit is worth, without the cost of walking a scene's tree.",
    .limits = "All rays meet the same boxes or triangles, which stay in the first cache, so real "
              "scenes are slower. The hardware kernel has been compiled for its cards, but has "
              "never run on one. NVIDIA's ray tracing cores are out of OpenCL's reach.",
    .findings = kinds,
    .finding_count = COUNT_OF(kinds),
    .plan = plan,
    .infer = infer,
};
