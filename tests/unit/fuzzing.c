/* Damages the files of a real run at random, and takes them through all that reads them. It is at
 * its most useful under the sanitizers. FUZZ_ROUNDS sets a longer run. */
#include "testing.h"

#include "base/file.h"
#include "base/platform.h"
#include "changes/compare_data.h"
#include "changes/compare_output.h"
#include "compare/matching.h"
#include "compare/rows.h"
#include "html/report.h"
#include "listing/markdown.h"
#include "results/folder.h"
#include "runs/load.h"
#include "runs/run_files.h"

#include <stdlib.h>

#define ROUNDS 1500
#define MARKUP "<blink>"
#define MAX_SEED_BYTES 12000

static const char *damaged(struct arena *arena, const char *text)
{
    static const char *const words[] = {
        "",           "0",    "1",  "2",    "0.5",     "1e308", "1e-320",
        "4294967296", "1e19", "-1", "nan",  "1,5",     "\"",    ",",
        ";",          "\n",   "\r", "\xff", "failed",  "noisy", "unsupported",
        "x",          "B",    "%",  "GPU",  "Cypress", MARKUP,  "%n%s"};
    for (uint32_t edits = 1 + rng_below(&dice, 4); edits > 0 && *text; edits--) {
        const char *from = text + rng_below(&dice, (uint32_t)strlen(text));
        const char *to = from;
        uint32_t kind = rng_below(&dice, 16);
        const char *bounds = kind < 3 ? "\n" : ",\n";
        if (kind == 15) {
            to += strlen(to);
        } else if (kind < 14) {
            while (from > text && !strchr(bounds, from[-1])) {
                from--;
            }
            to += strcspn(to, bounds);
        }
        text = text_format(arena, "%.*s%s%s", (int)(from - text), text,
                           kind < 3 ? "" : words[rng_below(&dice, COUNT_OF(words))], to);
    }
    return text;
}

/* True where the folder was accepted. */
static bool exercise(struct arena *arena, const char *folder, const struct saved_runs *sound)
{
    struct saved_runs sides[2] = {*sound};
    struct pairings pairings;
    struct error error;
    if (!load_runs(arena, folder, &sides[NEW], &error)) {
        assert_int_equal(error.status, EXIT_BAD_INPUT);
        assert_contains(error.message, folder);
        return false;
    }
    char *text;
    size_t size_bytes;
    FILE *stream = open_memstream(&text, &size_bytes);
    report_print(&sides[NEW], (struct report_form){0}, stream);
    markdown_report(&sides[NEW], stream);
    fflush(stream);
    assert_null(strstr(text, MARKUP));
    assert_true(matching_pair_up(arena, sides, &pairings, &error));
    struct gate gate = gate_judge(arena, &pairings, &(struct compare_scope){{0}, NAN}, true);
    compare_print(arena, &gate, stream);
    compare_print_csv(arena, &gate, stream);
    assert_non_null(compare_json(arena, &gate));
    fclose(stream);
    free(text);
    return true;
}

static void copy_damaged(struct arena *arena, const char *source, const char *folder,
                         const char *name)
{
    char *text;
    size_t size_bytes;
    struct error error;
    assert_true(file_read(arena, file_path(arena, source, name), &text, &size_bytes, &error));
    if (size_bytes > MAX_SEED_BYTES) {
        text[MAX_SEED_BYTES + strcspn(text + MAX_SEED_BYTES, "\n")] = '\0';
    }
    assert_true(file_write(file_path(arena, folder, name), damaged(arena, text), &error));
}

TEST(damaged_runs_are_refused_or_shown_safely)
{
    struct saved_runs all = {0};
    struct error error;
    assert_true(load_runs(&scratch, file_path(&scratch, getenv("SOURCE"), "tests/data/released"),
                          &all, &error));
    const char *folder = platform_make_temporary_folder(&scratch);
    const char *wanted = getenv("FUZZ_ROUNDS");
    unsigned long rounds = wanted ? strtoul(wanted, NULL, 10) : ROUNDS;
    unsigned long accepted = 0;
    for (unsigned long round = 0; round < rounds; round++) {
        struct arena arena = {0};
        struct saved_runs sound = {.items = &all.items[rng_below(&dice, (uint32_t)all.count)],
                                   .count = 1};
        uint32_t pick = rng_below(&dice, (uint32_t)probe_count + 6);
        bool is_curve = pick < probe_count && sound.items->curves[pick].count > 0;
        const char *name = is_curve   ? run_files_curve_name(&arena, probes[pick])
                           : pick % 2 ? FINDINGS_FILE
                                      : SAMPLES_FILE;
        copy_damaged(&arena, sound.items->folder, folder, RUN_FILE);
        copy_damaged(&arena, sound.items->folder, folder, name);
        accepted += exercise(&arena, folder, &sound);
        platform_remove_file(file_path(&arena, folder, RUN_FILE));
        platform_remove_file(file_path(&arena, folder, name));
        arena_free(&arena);
    }
    platform_remove_folder(folder);
    assert_in_range(accepted, rounds / 20, rounds - rounds / 20);
}

RUN_TESTS(ENTRY(damaged_runs_are_refused_or_shown_safely))
