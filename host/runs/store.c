#include "runs/store.h"

#include "results/curve_file.h"
#include "results/folder.h"
#include "results/guard.h"
#include "runs/run_files.h"

#include <string.h>

static bool store(struct ledger *ledger, const char *name, const char *text, struct error *error)
{
    struct guarded_file file = guard_derived(ledger, name);
    return guard_write(&file, text, strlen(text), error);
}

static bool holds_all(const struct findings *stored, const struct findings *findings)
{
    for (size_t i = 0; i < findings->count; i++) {
        const struct finding *finding = &findings->items[i];
        const struct finding *twin = findings_find(stored, finding->probe, finding->name);
        if (!twin || !findings_say_the_same(twin, finding)) {
            return false;
        }
    }
    return true;
}

/* A file that has only been through a spreadsheet is left without complaint. */
static bool store_findings(struct analysis *analysis, struct error *error)
{
    struct ledger *ledger = &analysis->ledger;
    struct findings findings = analysis_findings(ledger->arena, analysis);
    struct guarded_file file = guard_derived(ledger, FINDINGS_FILE);
    return (guard_state(&file) == FILE_PROTECTED && holds_all(&analysis->stored, &findings)) ||
           store(ledger, FINDINGS_FILE, findings_text(ledger->arena, &findings), error);
}

bool store_analysis(struct analysis *analysis, struct error *error)
{
    struct ledger *ledger = &analysis->ledger;
    struct arena *arena = ledger->arena;
    bool done = true;
    for (size_t i = 0; done && i < analysis->count; i++) {
        const struct probe_result *result = &analysis->items[i];
        done =
            !result->is_to_be_written || store(ledger, run_files_curve_name(arena, result->probe),
                                               curves_text(arena, &result->curves), error);
    }
    done = done && store_findings(analysis, error);
    for (size_t i = 0; done && i < analysis->count; i++) {
        const struct probe *probe = analysis->items[i].probe;
        ledger_note(ledger, run_files_findings_key(arena, probe),
                    folder_find(arena, analysis->folder, run_files_curve_name(arena, probe)));
    }
    return done && ledger_save(ledger, error);
}

bool store_device_name(struct arena *arena, const char *folder, const char *name,
                       struct error *error)
{
    struct ledger ledger = ledger_open(arena, folder);
    struct guarded_file file = guard_derived(&ledger, RUN_FILE);
    if (guard_state(&file) == FILE_PROTECTED) {
        error_set(error, EXIT_BAD_INPUT,
                  "--name is for typed curves, and %s has a " RUN_FILE " of its own", folder);
        return error_hint(error, "the name is the row device_name in that file");
    }
    struct properties run = {0};
    properties_set(arena, &run, "device_name", name);
    return store(&ledger, RUN_FILE, properties_text(arena, &run), error);
}
