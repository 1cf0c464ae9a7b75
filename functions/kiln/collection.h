/*
 * Building arrays, sets and maps. A builder starts as {0}, keeps its order of insertion, and
 * refers to what it is given without copying it.
 */
#ifndef KILN_COLLECTION_H
#define KILN_COLLECTION_H

#include "kiln/value.h"

/* Private: a hash index, built only once there is enough to search. */
typedef struct kiln_index {
    uint64_t *slots;
    uint32_t mask;
    uint32_t covered;
} kiln_index;

/* An array, or a set if it is filled by kiln_add. Its members are for reading. */
typedef struct kiln_list {
    kiln_value *items;
    uint32_t count;
    uint32_t capacity;
    kiln_index index;
} kiln_list;

/* A map. `pairs` is key, value, key, value and so on. */
typedef struct kiln_dict {
    kiln_value *pairs;
    uint32_t count;
    uint32_t capacity;
    kiln_index index;
} kiln_dict;

/* Makes room for `more` elements, which saves growing step by step. */
KILN_CHECKED kiln_status kiln_list_reserve(kiln_call *call, kiln_list *list, size_t more);

KILN_CHECKED static inline kiln_status kiln_append(kiln_call *call, kiln_list *list,
                                                   kiln_value item) {
    if (list->count == list->capacity)
        KILN_TRY(kiln_list_reserve(call, list, 1));
    list->items[list->count++] = item;
    return KILN_OK;
}

KILN_CHECKED kiln_status kiln_append_all(kiln_call *call, kiln_list *list, kiln_value array);

/* Appends `item` unless the list has an equal one. */
KILN_CHECKED kiln_status kiln_add(kiln_call *call, kiln_list *set, kiln_value item);
KILN_CHECKED kiln_status kiln_add_all(kiln_call *call, kiln_list *set, kiln_value array);

/* The place of `item` in a set, or -1. */
int64_t kiln_position(const kiln_list *set, kiln_value item);

static inline bool kiln_contains(const kiln_list *set, kiln_value item) {
    return kiln_position(set, item) >= 0;
}

static inline kiln_value kiln_list_value(const kiln_list *list) {
    return kiln_array(list->items, list->count);
}

/* Points at the value for `key`, which is NULL for a new key, until the next key is added. */
KILN_CHECKED kiln_status kiln_entry(kiln_call *call, kiln_dict *dict, kiln_value key,
                                    kiln_value **value);

/* A repeated key keeps its place and takes the later value. */
KILN_CHECKED kiln_status kiln_put(kiln_call *call, kiln_dict *dict, kiln_value key,
                                  kiln_value value);
KILN_CHECKED kiln_status kiln_put_all(kiln_call *call, kiln_dict *dict, kiln_value map);

/* The value for `key`; a null pointer if the key is absent. */
kiln_value *kiln_get(const kiln_dict *dict, kiln_value key);

static inline kiln_value kiln_dict_value(const kiln_dict *dict) {
    return kiln_map(dict->pairs, dict->count);
}

/* Orders two records, each a run of values: an element, a key and its value, or a longer row. */
typedef int (*kiln_order)(const kiln_value *a, const kiln_value *b);

/* By the record's first value, as kiln_compare has it. */
int kiln_ascending(const kiln_value *a, const kiln_value *b);

/* Sorts `count` records of `width` values each. Stable, like the two below. */
KILN_CHECKED kiln_status kiln_sort(kiln_call *call, kiln_value *records, size_t count, size_t width,
                                   kiln_order order);

/* Sorts, and keeps the first `limit`; pass SIZE_MAX for all. */
KILN_CHECKED kiln_status kiln_sort_list(kiln_call *call, kiln_list *list, kiln_order order,
                                        size_t limit);
KILN_CHECKED kiln_status kiln_sort_dict(kiln_call *call, kiln_dict *dict, kiln_order order,
                                        size_t limit);

#endif
