/* The commands. Each gives its exit status, and sets the error's message if there is one. */
#ifndef WAVEPROBE_CLI_COMMANDS_H
#define WAVEPROBE_CLI_COMMANDS_H

#include "cli/options.h"
#include "runner/run.h"
#include "runs/saved_run.h"

typedef enum exit_status command_function(struct arena *arena, const struct options *options,
                                          struct error *error);

command_function command_devices;
command_function command_probes;
command_function command_explain;
command_function command_run;
command_function command_analyze;
command_function command_compare;
command_function command_versus;
command_function command_history;
command_function command_summary;
command_function command_report;
command_function command_plot;
command_function command_cards;
command_function command_articles;
command_function command_kernels;

/* The probes that the operands and --point name, or all of them; for a run, all but the time
 * series. */
bool command_choose_probes(struct arena *arena, const struct options *options, bool for_run,
                           struct probe_list *chosen, struct error *error);

/* Those of them that are to run on any of the devices. A probe that wasn't named is left out where
 * it can't. */
struct probe_list command_probes_for(struct arena *arena, const struct options *options,
                                     struct probe_list chosen, const struct entry_list *devices);

/* The APIs of the probes that were named, as a set of API_BIT(); 0 where none was. */
unsigned command_named_apis(const struct options *options, struct probe_list chosen);

/* The devices that the options name, or the default one, and the inventory that they come from. */
bool command_choose_devices(struct arena *arena, const struct options *options,
                            struct probe_list chosen, struct inventory *inventory,
                            struct entry_list *devices, struct error *error);

/* Adds the runs at that path, and tells the user of any that are left out. */
bool command_read_runs(struct arena *arena, const char *path, struct saved_runs *runs,
                       struct error *error);

/* The same for every operand. */
bool command_read_operands(struct arena *arena, const struct options *options,
                           struct saved_runs *runs, struct error *error);

/* The whole of `compare`, for the runs at two paths: it judges them, prints the form that the
 * options choose, and gives the exit status. It doesn't look at the operands. */
enum exit_status command_compare_folders(struct arena *arena, const struct options *options,
                                         const char *old, const char *new, struct error *error);

struct presentation {
    /* A failure in the probes of these APIs is shown, and leaves the exit status as it is. */
    unsigned excused;
    bool lists_findings;
    bool has_ending; /* the summary follows, with where the results are */
    bool has_report; /* it is set where the run's report has been written */
};

/* Analyses one run, and writes its findings, plots and report: the end of `run`, and the whole of
 * `analyze`. */
enum exit_status command_present(const char *folder, struct presentation *presentation,
                                 struct error *error);

#endif
