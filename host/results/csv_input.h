/* Where a table's text is: in a file, or already in memory, as in a report that holds it. */
#ifndef WAVEPROBE_RESULTS_CSV_INPUT_H
#define WAVEPROBE_RESULTS_CSV_INPUT_H

struct csv_input {
    const char *path; /* what messages call it */
    const char *text; /* NULL to read the file at that path */
};

#endif
