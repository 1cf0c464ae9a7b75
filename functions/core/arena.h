/* Memory that is taken piece by piece and given back all at once. An arena starts as {0}. */
#ifndef KILN_CORE_ARENA_H
#define KILN_CORE_ARENA_H

#include <stdbool.h>
#include <stddef.h>

#define KILN_MAX_ARENA ((size_t)4 << 30)

enum { KILN_ARENA_ALIGNMENT = 16 };

typedef struct kiln_cleanup {
    struct kiln_cleanup *next;
    void (*release)(void *);
    void *resource;
} kiln_cleanup;

typedef struct kiln_arena {
    char *next;
    size_t left;
    struct kiln_block *blocks; /* newest first */
    size_t total;
    size_t next_block_size;
    kiln_cleanup *cleanups;
} kiln_arena;

void *kiln_arena_take_block(kiln_arena *arena, size_t size);

/* A null pointer if the system has no more, or the arena would pass KILN_MAX_ARENA. */
static inline void *kiln_arena_take(kiln_arena *arena, size_t size) {
    if (size >= arena->left)
        return kiln_arena_take_block(arena, size);
    size_t rounded = (size + KILN_ARENA_ALIGNMENT - 1) & ~(size_t)(KILN_ARENA_ALIGNMENT - 1);
    void *taken = arena->next;
    arena->next += rounded;
    arena->left -= rounded;
    return taken;
}

/* Runs the cleanups and empties the arena, keeping a modest block for the next row. */
void kiln_arena_reset(kiln_arena *arena);

void kiln_arena_free(kiln_arena *arena);

#endif
