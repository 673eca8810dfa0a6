#include "base/arena.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct arena_block {
    struct arena_block *next;
    max_align_t data[];
};

static enum exit_status failure_status = EXIT_BAD_INPUT;

void arena_set_failure_status(enum exit_status status)
{
    failure_status = status;
}

void arena_out_of_memory(void)
{
    fputs("waveprobe: the machine has too little free memory for this command\n"
          "hint: close other programs, or name fewer or smaller files\n",
          stderr);
    exit((int)failure_status);
}

void *arena_alloc(struct arena *arena, size_t count, size_t size_bytes)
{
    struct arena_block *block = NULL;
    if (size_bytes == 0 || count <= (SIZE_MAX - sizeof(*block)) / size_bytes) {
        block = calloc(1, sizeof(*block) + count * size_bytes);
    }
    if (!block) {
        arena_out_of_memory();
    }
    block->next = arena->blocks;
    arena->blocks = block;
    return block->data;
}

void arena_free(struct arena *arena)
{
    while (arena->blocks) {
        struct arena_block *next = arena->blocks->next;
        free(arena->blocks);
        arena->blocks = next;
    }
}

void *arena_grow(struct arena *arena, void *items, size_t count, size_t size_bytes)
{
    /* The capacity is always the next power of two, so it needs no storing. */
    if ((count & (count - 1)) != 0) {
        return items;
    }
    void *grown = arena_alloc(arena, count ? 2 * count : 1, size_bytes);
    if (count) {
        memcpy(grown, items, count * size_bytes);
    }
    return grown;
}
