/* The command line. One table of options drives parsing and help. */
#ifndef WAVEPROBE_CLI_OPTIONS_H
#define WAVEPROBE_CLI_OPTIONS_H

#include "probe/point_choice.h"

#include <stdio.h>

struct options {
    struct text_list operands;
    struct text_list devices;
    struct text_list probes;
    struct text_list charts;
    struct text_list names;
    struct point_choice chosen_points;
    struct text_list only;
    struct text_list sides[2]; /* the settings of --old and --new */
    const char *build_options;
    const char *kernels;
    const char *output;
    const char *label;
    const char *sort;
    const char *title;
    const char *article;
    enum effort effort;
    unsigned repeat;
    uint32_t seed;
    double timeout_s;
    double time_limit_s;      /* 0 where none was given */
    double threshold_percent; /* NaN where none was given */
    unsigned wave_modes[2];   /* 0 for none */
    unsigned duration_s;
    unsigned width; /* 0 where no size was given */
    unsigned height;
    bool csv;
    bool fail_on_regression;
    bool points;
    bool bisect;
    bool compiled;
    bool markdown;
    bool bbcode;
    bool json;
    bool png;
    bool dark;
    bool verbose;
    bool help;
};

/* `arguments[0]` is the command. `accepted` lists the long names of its options. The error is
 * the first one, and the other options are read all the same. */
bool options_parse(struct arena *arena, int count, char **arguments, const char *accepted,
                   struct options *options, struct error *error);

void options_print_help(const char *accepted, FILE *stream);

#endif
