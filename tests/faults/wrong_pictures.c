/* Every draw of a large GPU's plans is right on llvmpipe, and every way of drawing less is caught.
 */
#include "opengl/executor.h"
#include "probe/backend.h"
#include "testing.h"

#include <stdlib.h>

static struct arena lasting;
static struct executor executor;
static struct opengl_api sound; /* the driver's own functions */

/* A test may replace a function in `gl`, and this puts them all back. */
static int open_device(void **state)
{
    if (!executor.context) {
        struct device_place place = {0};
        const char *failure = opengl_backend.load(NULL, &(struct error){0}) ? NULL : "no EGL";
        for (; !failure && !strstr(properties_get(&executor.device, "device_name"), "llvmpipe");
             place.device++) {
            if (executor.context) {
                opengl_backend.close(&executor);
            }
            failure = opengl_backend.find(&lasting, place, &executor);
        }
        if (failure || opengl_backend.open(&executor)) {
            puts("skipped: Mesa's OpenGL is not installed");
            exit(getenv("WAVEPROBE_NO_SKIP") ? 1 : 77);
        }
        sound = gl;
    }
    gl = sound;
    return testing_tidy(state);
}

/* Empty where the draw passes its check. */
static const char *fault_of(const struct workload *workload, unsigned rows, uint32_t iterations)
{
    struct job job = {workload, .source = workload_source(&lasting, workload)};
    struct launch launch = {(size_t)rows * workload->draw->width / WORKLOAD_GROUP_ITEMS,
                            WORKLOAD_GROUP_ITEMS, .iterations = iterations};
    assert_int_equal(executor.operations->open(executor.context, &job), JOB_DONE);
    enum job_outcome outcome =
        executor.operations->run(executor.context, &job, &launch, &(struct timing){0});
    executor.operations->close(executor.context, &job);
    return outcome == JOB_DONE ? "" : job.failure;
}

static struct plan plan_of(const struct probe *probe)
{
    struct properties *gpu = arena_alloc(&scratch, 1, sizeof(*gpu));
    *gpu = traits_capable_gpu(&scratch);
    return probe_plan(&scratch, probe, gpu, EFFORT_THOROUGH);
}

static struct workload work_of(const char *probe, const char *series, double x)
{
    struct plan plan = plan_of(probe_find(probe, NULL));
    const struct point *point = plan.items;
    while (!text_is(point->label.series, series) || point->label.x != x) {
        assert_true(++point < plan.items + plan.count);
    }
    return point_workload(&scratch, point, &dice);
}

static void spoil_last_pixel(GLint x, GLint y, GLsizei width, GLsizei height, GLenum channels,
                             GLenum type, void *words)
{
    size_t pixel_words = channels == GL_RGBA ? (type == GL_FLOAT        ? 4
                                                : type == GL_HALF_FLOAT ? 2
                                                                        : 1)
                                             : 1;
    sound.ReadPixels(x, y, width, height, channels, type, words);
    ((uint32_t *)words)[(size_t)width * (size_t)height * pixel_words - 1] ^= 1;
}

static void spoil_last_vertex(GLenum buffer, GLintptr start, GLsizeiptr size_bytes, void *words)
{
    sound.GetBufferSubData(buffer, start, size_bytes, words);
    ((uint32_t *)words)[size_bytes / 4 - 1] ^= 1;
}

/* The last instance, or all of a draw that has only one. A mesh's last two lie past the screen. */
static void draw_less(GLenum mode, GLint first, GLsizei vertices, GLsizei instances)
{
    bool is_mesh = mode == GL_TRIANGLE_STRIP && vertices != DRAW_MAX_SIDE + 2;
    sound.DrawArraysInstanced(mode, first, vertices, instances - (is_mesh ? 4 : 1));
}

TEST(each_draw_is_right_and_a_wrong_or_missing_part_is_caught)
{
    for (size_t p = 0; p < probe_count; p++) {
        struct plan plan = probes[p]->api == API_OPENGL ? plan_of(probes[p]) : (struct plan){0};
        for (const struct point *point = plan.items; point < plan.items + plan.count; point++) {
            struct workload workload = point_workload(&scratch, point, &dice);
            unsigned rows = (unsigned)(workload.limits.item_multiple / workload.draw->width);
            gl = sound;
            assert_string_equal(fault_of(&workload, rows, 2), "");
            gl.DrawArraysInstanced = draw_less;
            assert_contains(fault_of(&workload, rows, 1), "wrong output");
            gl = sound;
            gl.ReadPixels = spoil_last_pixel;
            gl.GetBufferSubData = spoil_last_vertex;
            assert_contains(fault_of(&workload, 1, 1), "wrong output");
        }
    }
}

TEST(the_largest_screen_and_the_most_layers_are_right)
{
    struct workload largest[] = {work_of("pixels", "triangles", 8), work_of("pixels", "rows", 24),
                                 work_of("vertices", "runs", 6), work_of("fill", "rgba32f", 16),
                                 work_of("geometry", "culled", 1)};
    for (size_t i = 0; i < COUNT_OF(largest); i++) {
        assert_string_equal(fault_of(&largest[i], DRAW_MAX_SIDE, 1), "");
    }
    struct workload deepest[] = {
        work_of("fill", "rgba8_blended", 4), work_of("fill", "rgba16f_blended", 8),
        work_of("fill", "rgba8", 4),         work_of("fill", "rgba16f", 8),
        work_of("fill", "depth_only", 4),    work_of("geometry", "drawn", 1),
        work_of("vertices", "all_heavy", 0)};
    for (size_t i = 0; i < COUNT_OF(deepest); i++) {
        const struct launch_limits *limits = &deepest[i].limits;
        assert_string_equal(fault_of(&deepest[i], 1, limits->max_iterations), "");
        assert_true(!deepest[i].draw->has_layers ||
                    (double)limits->most_items * limits->max_iterations < 0x1p32);
    }
}

static unsigned open_counts;

static void note_count(GLenum kind, GLuint query)
{
    open_counts += kind == GL_SAMPLES_PASSED;
    sound.BeginQuery(kind, query);
}

/* The picture is right, but only the last of these draws is counted. */
static void drop_hidden_layers(GLenum mode, GLint first, GLsizei vertices, GLsizei instances)
{
    const struct renderer *renderer = executor.context;
    sound.DrawArraysInstanced(mode, first, vertices, 1);
    sound.EndQuery(GL_SAMPLES_PASSED);
    sound.DrawArraysInstanced(mode, first, vertices, instances);
    GLuint other;
    sound.GenQueries(1, &other);
    assert_int_not_equal(other, renderer->pixel_query);
    sound.BeginQuery(GL_SAMPLES_PASSED, other);
}

TEST(dropped_overdraw_is_prevented_and_caught)
{
    struct workload opaque[] = {work_of("fill", "rgba8", 4), work_of("fill", "depth_only", 4)};
    for (unsigned i = 0; i < COUNT_OF(opaque); i++) {
        gl.BeginQuery = note_count;
        gl.DrawArraysInstanced = drop_hidden_layers;
        assert_contains(fault_of(&opaque[i], 2, 8), "drew 3072 pixels instead of 24576");
        assert_int_equal(open_counts, i + 1);
    }
}

static void cap_loop(GLint place, GLuint value)
{
    sound.Uniform1ui(place, value == 100 ? 99 : value);
}

TEST(a_capped_loop_is_caught)
{
    struct workload loops[] = {
        work_of("pixels", "columns", 4), work_of("vertices", "runs", 4),
        work_of("pixel_vliw", "chains", 3), work_of("pixel_vliw", "integer", 1),
        point_workload(&scratch, opengl_backend.reference_kernel(false), &dice)};
    if (strstr(properties_get(&executor.device, "driver_version"), "Mesa 22.")) {
        assert_string_equal(fault_of(&loops[4], 1, WORKLOAD_MAX_LOOP_ITERATIONS), "");
        assert_contains(fault_of(&loops[4], 1, 70000), "wrong output");
    }
    gl.Uniform1ui = cap_loop;
    for (size_t i = 0; i < COUNT_OF(loops); i++) {
        assert_contains(fault_of(&loops[i], 1, 100), "wrong output");
    }
}

TEST(a_wrong_tessellated_picture_is_caught)
{
    struct workload workload = work_of("geometry", "tessellated", 64);
    const char *source = workload_source(&scratch, &workload);
    workload.program.edited = text_replace(&lasting, source, "float[2](FACTOR, FACTOR)",
                                           "float[2](FACTOR / 2.0, FACTOR)");
    assert_string_not_equal(workload.program.edited, source);
    assert_contains(fault_of(&workload, 64, 1), "wrong output");

    /* With over 65,535 vertices in a row of patches, llvmpipe's own indices wrap round. */
    struct draw wider = *workload.draw;
    wider.width = 2048;
    wider.band_vertices = 16;
    workload.draw = &wider;
    workload.program.edited = NULL;
    if (strstr(properties_get(&executor.device, "driver_version"), "Mesa 22.")) {
        assert_contains(fault_of(&workload, 64, 1), "wrong output");
    }
}

static GLenum ignored;

static void enable_others(GLenum state)
{
    (state == ignored ? sound.Disable : sound.Enable)(state);
}

TEST(a_driver_that_does_not_cull_or_blend_is_caught)
{
    struct workload culled = work_of("geometry", "culled", 1);
    struct workload blended = work_of("fill", "rgba32f_blended", 16);
    gl.Enable = enable_others;
    ignored = GL_CULL_FACE;
    assert_contains(fault_of(&culled, 1, 4), "wrong output");
    ignored = GL_BLEND;
    assert_contains(fault_of(&blended, 1, 4), "wrong output");
}

#define ON_DEVICE(name) cmocka_unit_test_setup_teardown(name, open_device, testing_tidy)

RUN_TESTS(ON_DEVICE(each_draw_is_right_and_a_wrong_or_missing_part_is_caught),
          ON_DEVICE(the_largest_screen_and_the_most_layers_are_right),
          ON_DEVICE(dropped_overdraw_is_prevented_and_caught), ON_DEVICE(a_capped_loop_is_caught),
          ON_DEVICE(a_wrong_tessellated_picture_is_caught),
          ON_DEVICE(a_driver_that_does_not_cull_or_blend_is_caught))
