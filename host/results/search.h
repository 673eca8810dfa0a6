/* Finds the runs in a tree of folders. */
#ifndef WAVEPROBE_RESULTS_SEARCH_H
#define WAVEPROBE_RESULTS_SEARCH_H

#include "base/text.h"

/* Every folder at or below `root` that holds one of the named files, in order. A name
 * that starts with a dot is an ending, such as ".html". Links are followed,
 * and a folder that several paths lead to is given once. `notices` names what couldn't be read. */
struct text_list search_folders(struct arena *arena, const char *root,
                                const struct text_list *names, struct text_list *notices);

#endif
