#include "core/arena.h"

#include <stdlib.h>

typedef struct kiln_block {
    struct kiln_block *older;
    size_t size;
    _Alignas(KILN_ARENA_ALIGNMENT) char bytes[];
} kiln_block;

enum { SMALLEST_BLOCK = 2048, LARGEST_KEPT_BLOCK = 4 << 20 };

/* AddressSanitizer sees an overrun only if every piece is a block of its own. */
#ifdef __SANITIZE_ADDRESS__
enum { SHARES_BLOCKS = false };
#else
enum { SHARES_BLOCKS = true };
#endif

static size_t at_most(size_t size, size_t limit) {
    return size < limit ? size : limit;
}

static size_t at_least(size_t size, size_t floor) {
    return size > floor ? size : floor;
}

void *kiln_arena_take_block(kiln_arena *arena, size_t size) {
    if (size > KILN_MAX_ARENA)
        return NULL;
    size_t rounded = (size + KILN_ARENA_ALIGNMENT - 1) & ~(size_t)(KILN_ARENA_ALIGNMENT - 1);
    size_t usual = at_least(arena->next_block_size, SMALLEST_BLOCK);
    size_t block_size = SHARES_BLOCKS ? at_least(rounded, usual) : size;
    if (block_size > KILN_MAX_ARENA - arena->total)
        return NULL;
    kiln_block *block = malloc(sizeof *block + block_size);
    if (block == NULL)
        return NULL;

    *block = (kiln_block){.older = arena->blocks, .size = block_size};
    arena->blocks = block;
    arena->total += block_size;
    if (SHARES_BLOCKS && block_size - rounded > arena->left) {
        arena->next = block->bytes + rounded;
        arena->left = block_size - rounded;
        arena->next_block_size = at_most(2 * usual, LARGEST_KEPT_BLOCK);
    }
    return block->bytes;
}

static void run_cleanups(kiln_arena *arena) {
    for (kiln_cleanup *cleanup = arena->cleanups; cleanup != NULL; cleanup = cleanup->next)
        cleanup->release(cleanup->resource);
    arena->cleanups = NULL;
}

void kiln_arena_reset(kiln_arena *arena) {
    kiln_block *block = arena->blocks;
    if (block == NULL)
        return;
    if (SHARES_BLOCKS && block->older == NULL && block->size <= LARGEST_KEPT_BLOCK) {
        run_cleanups(arena);
        arena->next = block->bytes;
        arena->left = block->size;
        return;
    }
    /* The next row is likely to need as much, so it gets that in one block. */
    size_t needed = arena->total;
    kiln_arena_free(arena);
    arena->next_block_size = at_most(needed, LARGEST_KEPT_BLOCK);
}

void kiln_arena_free(kiln_arena *arena) {
    run_cleanups(arena);
    while (arena->blocks != NULL) {
        kiln_block *older = arena->blocks->older;
        free(arena->blocks);
        arena->blocks = older;
    }
    *arena = (kiln_arena){0};
}
