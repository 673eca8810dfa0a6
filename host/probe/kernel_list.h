/* A folder of kernels' sources, and its index, kernels.csv. */
#ifndef WAVEPROBE_PROBE_KERNEL_LIST_H
#define WAVEPROBE_PROBE_KERNEL_LIST_H

#include "probe/point_choice.h"

#define KERNEL_LIST_FILE "kernels.csv"

struct kernel_row {
    const char *file;
    const char *probe;
    struct point_label label;
    double group_items;
    struct loop_content content;
    const char *note;
    const char *digest;  /* of waveprobe's own source, which tells an edited file from it */
    const char *options; /* that the point gives the compiler */

    /* These are not in the index. */
    const char *source;
    enum api api;
    enum effort effort; /* whose plan has the point */
};

struct kernel_list {
    struct kernel_row *items;
    size_t count;
};

/* Adds a row for each point of the probe's thorough plan that has a kernel, and for any source that
 * only a lesser effort has. Points that share a source share the first one's file. */
void kernel_list_add_probe(struct arena *arena, const struct probe *probe,
                           const struct properties *device, struct kernel_list *list);

/* Adds the points of one plan, and gives each source the file's name that it has in `model`. */
void kernel_list_add_like(struct arena *arena, const struct plan *plan,
                          const struct kernel_list *model, struct kernel_list *list);

/* The first row of that file, or with that source. NULL where there is none. */
const struct kernel_row *kernel_list_find_file(const struct kernel_list *list, const char *file);
const struct kernel_row *kernel_list_find_source(const struct kernel_list *list, const char *probe,
                                                 const char *digest);

const char *kernel_list_digest(struct arena *arena, const char *source);

/* Writes the sources and the index into a folder that exists. */
bool kernel_list_write(const struct kernel_list *list, const char *folder, struct error *error);

/* Reads only the index. A folder without one gives no rows. */
bool kernel_list_read(struct arena *arena, const char *folder, struct kernel_list *list,
                      struct error *error);

#endif
