/* Memory that is freed all at once. One arena owns the text and tables of one piece of work. */
#ifndef WAVEPROBE_BASE_ARENA_H
#define WAVEPROBE_BASE_ARENA_H

#include "base/exit_status.h"

#include <stddef.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* Ready for use when zeroed. */
struct arena {
    struct arena_block *blocks;
};

/* Says so, and ends the process. */
_Noreturn void arena_out_of_memory(void);

/* The status that the process then ends with, in place of EXIT_BAD_INPUT. */
void arena_set_failure_status(enum exit_status status);

/* Zeroed memory. Never NULL: a host with no memory left ends the process. */
void *arena_alloc(struct arena *arena, size_t count, size_t size_bytes);
void arena_free(struct arena *arena);

/* Room for item number `count` in an array that has only ever been grown by this function. */
void *arena_grow(struct arena *arena, void *items, size_t count, size_t size_bytes);

/* Adds an item to a `struct { T *items; size_t count; }`, and points at it. */
/* NOLINTBEGIN(bugprone-sizeof-expression): the items may be pointers */
#define ARENA_APPEND(arena, list)                                                                  \
    ((list)->items = arena_grow((arena), (list)->items, (list)->count, sizeof(*(list)->items)),    \
     &(list)->items[(list)->count++])
/* NOLINTEND(bugprone-sizeof-expression) */

#endif
