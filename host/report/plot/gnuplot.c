#include "plot/gnuplot.h"

#include "base/embedded.h"
#include "base/file.h"
#include "base/platform.h"
#include "results/folder.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#define GNUPLOT_LIMIT_MS 60000
#define TICK_MS 100
#define SHARED_SCRIPTS "lib"
#define LOG_FILE "gnuplot.log"
#define FIT_FILE "fit.txt"
#define SCRATCH_HINT "make room there, or set TMPDIR (on Windows, TEMP) to another folder"

bool gnuplot_open(struct arena *arena, struct gnuplot *gnuplot, struct error *error)
{
    platform_defer_interrupts();
    *gnuplot = (struct gnuplot){arena, platform_make_temporary_folder(arena)};
    if (!gnuplot->scratch) {
        error_set(error, EXIT_DONE, "no plot files: cannot make a temporary folder: %s",
                  strerror(errno));
        return error_hint(error, "set TMPDIR (on Windows, TEMP) to a folder that you can write to");
    }
    bool done = folder_make(file_path(arena, gnuplot->scratch, SHARED_SCRIPTS), error);
    for (const struct embedded_file *file = embedded_files; done && file->name; file++) {
        done =
            !strstr(file->name, ".gp") || file_write(file_path(arena, gnuplot->scratch, file->name),
                                                     (const char *)file->text, error);
    }
    return done || error_hint(error, SCRATCH_HINT);
}

static void remove_with_files(struct arena *arena, const char *folder)
{
    struct text_list names;
    platform_list_folder(arena, folder, &names);
    for (size_t i = 0; i < names.count; i++) {
        platform_remove_file(file_path(arena, folder, names.items[i]));
    }
    platform_remove_folder(folder);
}

void gnuplot_close(struct gnuplot *gnuplot)
{
    if (gnuplot->scratch) {
        remove_with_files(gnuplot->arena,
                          file_path(gnuplot->arena, gnuplot->scratch, SHARED_SCRIPTS));
        remove_with_files(gnuplot->arena, gnuplot->scratch);
    }
    platform_resume_interrupts();
}

/* gnuplot cuts a quoted cell at a comma or a quote, reads backslashes as escapes, and fills an
 * empty last cell from the row before. */
bool gnuplot_add_table(const struct gnuplot *gnuplot, const char *name, const char *csv,
                       struct error *error)
{
    struct draft draft;
    if (!draft_open(gnuplot->arena, file_path(gnuplot->arena, gnuplot->scratch, name), &draft,
                    error)) {
        return error_hint(error, SCRATCH_HINT);
    }
    bool quoted = false;
    for (const char *at = csv; *at; at++) {
        bool doubled = quoted && at[0] == '"' && at[1] == '"';
        if (doubled || *at == '\\' || (quoted && *at == ',')) {
            fprintf(draft.stream, "\\%03o", (unsigned)*at);
            at += doubled;
        } else if (at[0] == ',' && at[1] == '\n') {
            fputs(",\"\"", draft.stream);
        } else {
            quoted ^= *at == '"';
            fputc(*at, draft.stream);
        }
    }
    return draft_commit(&draft, error) || error_hint(error, SCRATCH_HINT);
}

const char *gnuplot_file_name(struct arena *arena, const char *stem,
                              const struct gnuplot_look *look)
{
    return text_join(arena, stem, ".", look->is_png ? "png" : "svg");
}

/* NULL after a clean exit, and otherwise how it ended. An interrupt ends it at once. */
static const char *await_gnuplot(struct arena *arena, struct process *process)
{
    char ignored[256];
    int left_ms = GNUPLOT_LIMIT_MS;
    while (left_ms > 0 && !platform_interrupt_is_waiting() &&
           process_read(process, ignored, sizeof(ignored), TICK_MS) != PROCESS_ENDED) {
        left_ms -= TICK_MS;
    }
    return process_finish(arena, process, platform_interrupt_is_waiting() ? 0 : left_ms);
}

static bool run_script(const struct gnuplot *gnuplot, const char *script, const char *settings,
                       struct error *error)
{
    struct arena *arena = gnuplot->arena;
    const char *arguments[] = {
        platform_gnuplot(arena), "--default-settings", "-e", settings, script, NULL};
    const char *log_path = file_path(arena, gnuplot->scratch, LOG_FILE);
    platform_remove_file(log_path);
    struct process *process = process_start(
        arena, &(struct process_request){arguments, gnuplot->scratch, .log_path = log_path});
    if (!process) {
        error_set(error, EXIT_DONE, "no plot files: cannot run gnuplot: %s", strerror(errno));
        return error_hint(error, "install gnuplot (Debian and Ubuntu: gnuplot-nox). `waveprobe "
                                 "analyze` or `waveprobe plot` "
                                 "then draws them. The report has its charts without it");
    }
    const char *death = await_gnuplot(arena, process);
    char *log;
    size_t log_bytes;
    if (death && file_read(arena, log_path, &log, &log_bytes, error)) {
        const char *last_words = text_clean(arena, log + (log_bytes > 200 ? log_bytes - 200 : 0));
        error_set(error, EXIT_DONE, "gnuplot %s on %s: %s", death, script, last_words);
        error_hint(error, "the scripts need gnuplot 5.4 or later");
    }
    return !death;
}

/* gnuplot exits with 0 even where it could write only part of its file. */
static bool is_whole(const char *bytes, size_t size_bytes, bool is_png)
{
    static const char png_end[] = "IEND\xae\x42\x60\x82";
    if (!is_png) {
        return strstr(bytes, "</svg>") != NULL;
    }
    size_t end_bytes = sizeof(png_end) - 1;
    return size_bytes >= end_bytes &&
           memcmp(bytes + size_bytes - end_bytes, png_end, end_bytes) == 0;
}

/* scripts/lib/page.gp writes three numbers. */
static bool read_fit(const struct gnuplot *gnuplot, struct gnuplot_drawing *drawing,
                     struct error *error)
{
    char *numbers;
    size_t size_bytes;
    if (!file_read(gnuplot->arena, file_path(gnuplot->arena, gnuplot->scratch, FIT_FILE), &numbers,
                   &size_bytes, error)) {
        return false;
    }
    drawing->charts_drawn = (unsigned)strtoul(numbers, &numbers, 10);
    drawing->chart_count = (unsigned)strtoul(numbers, &numbers, 10);
    drawing->smallest_text_pixels = strtod(numbers, NULL);
    return true;
}

/* gnuplot gives each curve its plot command as a title, which a browser shows under the pointer. */
static char *without_titles(struct arena *arena, const char *svg)
{
    char *kept = arena_alloc(arena, strlen(svg) + 1, 1);
    size_t size_bytes = 0;
    while (*svg) {
        const char *end =
            *svg == '<' && text_starts_with(svg, "<title>") ? strstr(svg, "</title>") : NULL;
        if (end) {
            svg = end + strlen("</title>");
        } else {
            kept[size_bytes++] = *svg++;
        }
    }
    return kept;
}

static const char *mended_svg(struct arena *arena, const char *svg, const struct gnuplot_look *look)
{
    /* XML forbids this in text, and gnuplot lets it through. */
    svg = text_replace(arena, without_titles(arena, svg), "]]>", "]]&gt;");
    const char *sized =
        text_format(arena, "\n width=\"%u\" height=\"%u\" viewBox=", look->width, look->height);
    return look->width ? text_replace(arena, svg, "\n viewBox=", sized) : svg;
}

bool gnuplot_draw(const struct gnuplot *gnuplot, const char *script, const char *probe,
                  const struct gnuplot_look *look, struct gnuplot_drawing *drawing,
                  struct error *error)
{
    struct arena *arena = gnuplot->arena;
    const char *size = text_format(arena, "; width=%u; height=%u; fit_file='" FIT_FILE "'",
                                   look->width, look->height);
    const char *settings =
        text_format(arena, "probe='%s'%s%s%s", probe, look->is_png ? "; png=1" : "",
                    look->is_dark ? "; dark=1" : "", look->width ? size : "");
    char *bytes;
    const char *name = gnuplot_file_name(arena, probe, look);
    const char *path = file_path(arena, gnuplot->scratch, name);
    *drawing = (struct gnuplot_drawing){0};
    bool done = run_script(gnuplot, script, settings, error) &&
                file_read(arena, path, &bytes, &drawing->size_bytes, error);
    platform_remove_file(path);
    if (!done) {
        return false;
    }
    if (!is_whole(bytes, drawing->size_bytes, look->is_png)) {
        error_set(error, EXIT_BAD_INPUT,
                  "%s is not written: gnuplot saved only part of it in the temporary folder %s",
                  name, file_folder(arena, gnuplot->scratch));
        return error_hint(error, SCRATCH_HINT);
    }
    drawing->bytes = look->is_png ? bytes : mended_svg(arena, bytes, look);
    drawing->size_bytes = look->is_png ? drawing->size_bytes : strlen(drawing->bytes);
    return !look->width || read_fit(gnuplot, drawing, error);
}
