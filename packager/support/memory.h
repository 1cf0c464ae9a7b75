/*
 * `kiln` runs one command and exits, so its memory belongs to the process. Nothing needs to be
 * released, and running out is a failure.
 */
#ifndef PACKAGER_MEMORY_H
#define PACKAGER_MEMORY_H

#include <stddef.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* Zeroed. */
__attribute__((returns_nonnull)) void *allocate(size_t size);

/* Like realloc. */
__attribute__((returns_nonnull)) void *reallocate(void *memory, size_t size);

/* For what is large and made in a loop. */
void release(void *memory);

/* A list is any struct with `items` and `count`. It starts as {0}. */
#define LIST_OF(type)                                                                              \
    struct {                                                                                       \
        type *items; /* NOLINT(bugprone-macro-parentheses) */                                      \
        size_t count;                                                                              \
    }

/* Adding may move the items. */
#define LIST_ADD(list, ...)                                                                        \
    do {                                                                                           \
        (list)->items = room_for_one_more((list)->items, (list)->count, sizeof *(list)->items);    \
        (list)->items[(list)->count] = (__VA_ARGS__);                                              \
        (list)->count++;                                                                           \
    } while (0)

#define FOR_EACH(item, list)                                                                       \
    for (__typeof__(*(list)->items) *(item) = (list)->items;                                       \
         (item) != NULL && (item) < (list)->items + (list)->count; (item)++)

__attribute__((returns_nonnull)) void *room_for_one_more(void *items, size_t count,
                                                         size_t item_size);

#endif
