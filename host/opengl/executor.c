#include "opengl/executor.h"

#include "probe/traits.h"
#include "results/card.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

/* Reading and checking a large picture leaves the card idle. After this long, its governor may have
 * lowered the clock, so the draw is made once more before it is timed. */
#define LONGEST_REST_NS 5e6

struct drawing {
    GLuint program;
    GLuint input;
    struct target target;
    uint32_t draws; /* so far */
};

/* What one call asks of the driver. */
struct call {
    unsigned rows;
    unsigned bands;
    size_t vertices; /* of each instance */
    size_t instances;
};

static struct call call_for(const struct draw *draw, const struct launch *launch)
{
    struct call call = {.rows = draw_rows(draw, launch), .bands = 1, .vertices = 3};
    if (draw->shape == DRAW_POINTS) {
        call.vertices = (size_t)draw->width * call.rows;
    } else if (draw->shape != DRAW_COVER) {
        call.vertices = draw->band_vertices;
        call.bands = (call.rows + draw->band_rows - 1) / draw->band_rows + draw->spare_bands;
    }
    call.instances = (size_t)call.bands * (draw->has_layers ? launch->iterations : 1);
    return call;
}

/* Draws have no shared buffers. */
static bool reserve(void *context, const struct shared_buffers *buffers, size_t output_words)
{
    (void)buffers;
    (void)output_words;
    renderer_release_targets(context);
    return true;
}

static GLuint load_input(const struct workload *workload)
{
    struct arena arena = {0};
    size_t rows = (workload->input_words + DRAW_INPUT_WIDTH - 1) / DRAW_INPUT_WIDTH;
    uint32_t *words = arena_alloc(&arena, rows * DRAW_INPUT_WIDTH, sizeof(*words));
    memcpy(words, workload->input, workload->input_words * sizeof(*words));
    GLuint texture;
    gl.GenTextures(1, &texture);
    gl.BindTexture(GL_TEXTURE_2D, texture);
    gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    gl.TexImage2D(GL_TEXTURE_2D, 0, GL_R32UI, DRAW_INPUT_WIDTH, (GLsizei)rows, 0, GL_RED_INTEGER,
                  GL_UNSIGNED_INT, words);
    arena_free(&arena);
    return texture;
}

static enum job_outcome open_job(void *context, struct job *job)
{
    struct renderer *renderer = context;
    const struct workload *workload = job->workload;
    struct drawing *drawing = arena_alloc(renderer->arena, 1, sizeof(*drawing));
    job->resources = drawing;
    drawing->program = renderer_program(renderer, job->source, workload->draw->shape);
    job->is_built = drawing->program != 0;
    job->was_refused = !job->is_built;
    if (!job->is_built) {
        job->failure = "the shaders did not build";
        return JOB_FAILED;
    }
    job->failure = renderer_target(renderer, workload->draw, &drawing->target);
    if (!job->failure && workload->input_words > 0) {
        drawing->input = load_input(workload);
        job->failure = opengl_failure(renderer->arena, "loading the input");
    }
    return job->failure ? JOB_FAILED : JOB_DONE;
}

static void close_job(void *context, struct job *job)
{
    const struct drawing *drawing = job->resources;
    (void)context;
    gl.DeleteTextures(1, &drawing->input);
}

static void set_uniforms(const struct job *job, const struct launch *launch,
                         const struct call *call)
{
    const struct workload *workload = job->workload;
    struct drawing *drawing = job->resources;
    const struct {
        const char *name;
        uint32_t value;
    } uniforms[] = {
        {"iterations", launch->iterations},
        {"frame", drawing->draws++},
        {"screen_width", workload->draw->width},
        {"bands", call->bands},
        {"input_words", (uint32_t)workload->input_words},
    };
    /* A shader that doesn't use a uniform has no place for it, and the driver then ignores it. */
    for (size_t i = 0; i < COUNT_OF(uniforms); i++) {
        gl.Uniform1ui(gl.GetUniformLocation(drawing->program, uniforms[i].name), uniforms[i].value);
    }
    gl.Uniform1uiv(gl.GetUniformLocation(drawing->program, "arguments"),
                   (GLsizei)workload->arguments.count, workload->arguments.items);
}

static void arm(struct renderer *renderer, const struct job *job, const struct launch *launch,
                const struct call *call)
{
    const struct draw *draw = job->workload->draw;
    const struct drawing *drawing = job->resources;
    renderer_number_vertices(renderer, call->vertices);
    target_arm(&drawing->target, draw, call->rows);
    (draw->blends ? gl.Enable : gl.Disable)(GL_BLEND);
    (draw->culls ? gl.Enable : gl.Disable)(GL_CULL_FACE);
    (draw->format == DRAW_DEPTH ? gl.Enable : gl.Disable)(GL_DEPTH_TEST);
    gl.BindTexture(GL_TEXTURE_2D, drawing->input);
    gl.UseProgram(drawing->program);
    set_uniforms(job, launch, call);
    gl.Finish();
}

/* The open count also keeps llvmpipe from leaving out the layers that a later one hides. */
static bool counts_pixels(const struct draw *draw)
{
    return draw->has_layers && !draw->blends;
}

static void submit(const struct renderer *renderer, const struct draw *draw,
                   const struct call *call)
{
    static const GLenum modes[] = {[DRAW_COVER] = GL_TRIANGLES,
                                   [DRAW_STRIPS] = GL_TRIANGLE_STRIP,
                                   [DRAW_PATCHES] = GL_PATCHES,
                                   [DRAW_POINTS] = GL_POINTS};
    gl.BeginQuery(GL_TIME_ELAPSED, renderer->time_query);
    if (counts_pixels(draw)) {
        gl.BeginQuery(GL_SAMPLES_PASSED, renderer->pixel_query);
    }
    if (draw->shape == DRAW_POINTS) {
        gl.BeginTransformFeedback(GL_POINTS);
    }
    gl.DrawArraysInstanced(modes[draw->shape], 0, (GLsizei)call->vertices,
                           (GLsizei)call->instances);
    if (draw->shape == DRAW_POINTS) {
        gl.EndTransformFeedback();
    }
    if (counts_pixels(draw)) {
        gl.EndQuery(GL_SAMPLES_PASSED);
    }
    gl.EndQuery(GL_TIME_ELAPSED);
}

static uint64_t result_of(GLuint query)
{
    GLuint64 result = 0;
    gl.GetQueryObjectui64v(query, GL_QUERY_RESULT, &result);
    return result;
}

/* Gives NULL, or what is wrong with the `count` words that the draw wrote. */
static const char *fault_in(const struct renderer *renderer, const struct job *job,
                            const struct launch *launch, size_t count)
{
    struct arena *arena = renderer->arena;
    const struct draw *draw = job->workload->draw;
    const uint32_t *words = ((const struct drawing *)job->resources)->target.copy;
    uint32_t expected;
    size_t wrong = workload_first_wrong(job->workload, launch, words, count, &expected);
    if (wrong < count) {
        size_t item = wrong / draw_pixel_words(draw->format);
        return text_format(arena, "%s has 0x%" PRIx32 " instead of 0x%" PRIx32,
                           draw->shape == DRAW_POINTS
                               ? text_format(arena, "vertex %zu", item)
                               : text_format(arena, "the pixel at x = %zu and y = %zu",
                                             item % draw->width, item / draw->width),
                           words[wrong], expected);
    }
    uint64_t pixels = (uint64_t)(count / draw_pixel_words(draw->format)) * launch->iterations;
    uint64_t counted = counts_pixels(draw) ? result_of(renderer->pixel_query) : pixels;
    return counted == pixels
               ? NULL
               : text_format(arena, "the driver drew %" PRIu64 " pixels instead of %" PRIu64,
                             counted, pixels);
}

static enum job_outcome run(void *context, struct job *job, const struct launch *launch,
                            struct timing *timing)
{
    struct renderer *renderer = context;
    const struct workload *workload = job->workload;
    const struct drawing *drawing = job->resources;
    struct call call = call_for(workload->draw, launch);
    if (call.rows > DRAW_MAX_SIDE) {
        job->failure = "the draw has more rows than its picture";
        return JOB_FAILED;
    }
    if (traits_is_gpu(&renderer->properties) && !launch->is_trial &&
        (double)(platform_now_ns() - renderer->idle_since_ns) > LONGEST_REST_NS) {
        arm(renderer, job, launch, &call);
        submit(renderer, workload->draw, &call);
    }
    arm(renderer, job, launch, &call);
    int64_t start_ns = platform_now_ns();
    submit(renderer, workload->draw, &call);
    gl.Finish();
    renderer->idle_since_ns = platform_now_ns();
    timing->host_ns = (double)(renderer->idle_since_ns - start_ns);
    timing->event_ns = (double)result_of(renderer->time_query);
    timing->work = round((double)(launch->groups * launch->group_items) * launch->iterations *
                         workload->work_per_iteration);
    size_t count = target_read(&drawing->target, call.rows);
    job->failure = opengl_failure(renderer->arena, "the draw");
    const char *fault = job->failure ? NULL : fault_in(renderer, job, launch, count);
    if (fault) {
        job->failure =
            text_format(renderer->arena, "wrong output: after %" PRIu32 " iterations, %s",
                        launch->iterations, fault);
    }
    return job->failure ? JOB_FAILED : JOB_DONE;
}

static const char *pci_address(void *context)
{
    const struct renderer *renderer = context;
    const char *address = properties_get(&renderer->properties, PROPERTY_DEVICE_ADDRESS);
    return *address ? address : NULL;
}

struct executor opengl_executor(struct renderer *renderer)
{
    static const struct executor_operations operations = {
        executor_host_now_ns,      executor_host_times, reserve, open_job, close_job, run,
        .pci_address = pci_address};
    return (struct executor){&operations, renderer, renderer->properties};
}
