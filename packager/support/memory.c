#include "packager/support/memory.h"

#include "packager/support/report.h"

#include <stdlib.h>
#include <string.h>
#include <sys/queue.h>

/* Blocks stay on one list, so that a leak checker reports only what a library was not given back.
 */
typedef struct block {
    TAILQ_ENTRY(block) links;
    max_align_t memory[];
} block;

static TAILQ_HEAD(, block) blocks = TAILQ_HEAD_INITIALIZER(blocks);

static block *take_off_list(void *memory) {
    if (memory == NULL)
        return NULL;
    block *taken = (block *)((char *)memory - offsetof(block, memory));
    TAILQ_REMOVE(&blocks, taken, links);
    return taken;
}

void *reallocate(void *memory, size_t size) {
    block *resized = realloc(take_off_list(memory), sizeof(block) + size);
    if (resized == NULL)
        fail("out of memory");
    TAILQ_INSERT_TAIL(&blocks, resized, links);
    return resized->memory;
}

void *allocate(size_t size) {
    return memset(reallocate(NULL, size), 0, size);
}

void release(void *memory) {
    free(take_off_list(memory));
}

void *room_for_one_more(void *items, size_t count, size_t item_size) {
    /* The capacity is the next power of two, so a list need not store it. */
    if ((count & (count - 1)) != 0)
        return items;
    return reallocate(items, (count == 0 ? 1 : 2 * count) * item_size);
}
