/* Lists, sets and dicts. Sets and dicts are records of one and two values, found by the first. */
#include "core/identity.h"

enum { FIRST_CAPACITY = 8, LONGEST_SCAN = 8, FIRST_SLOTS = 128, MOST_CACHED_SLOTS = 8192 };

/* A slot is empty, or holds a hash's high half above a record's place plus one. */
static const uint64_t hash_half = UINT64_C(0xFFFFFFFF00000000);

typedef struct table {
    const kiln_value *records;
    size_t width;
    uint32_t count;
} table;

static kiln_status grow(kiln_call *call, kiln_value **records, table old, uint32_t *capacity,
                        size_t more) {
    if (more <= *capacity - old.count)
        return KILN_OK;
    if (more > KILN_MAX_ELEMENTS - old.count)
        return kiln_fail(call, "an array or map would pass the limit of %d elements",
                         KILN_MAX_ELEMENTS);
    size_t wanted = *capacity < FIRST_CAPACITY ? FIRST_CAPACITY : 2 * (size_t)*capacity;
    if (wanted < old.count + more)
        wanted = old.count + more;
    if (wanted > KILN_MAX_ELEMENTS)
        wanted = KILN_MAX_ELEMENTS;

    kiln_value *grown = kiln_allocate(call, wanted * old.width, sizeof *grown);
    if (grown == NULL)
        return KILN_FAILED;
    if (old.count > 0)
        memcpy(grown, old.records, old.count * old.width * sizeof *grown);
    *records = grown;
    *capacity = (uint32_t)wanted;
    return KILN_OK;
}

KILN_INLINE int64_t scan(table table, uint32_t from, kiln_value key) {
    for (uint32_t i = from; i < table.count; i++) {
        if (kiln_same_value(table.records[i * table.width], key))
            return i;
    }
    return -1;
}

/* The slot that holds `key`, or the empty one where it belongs. */
KILN_INLINE uint64_t *probe(const kiln_index *index, table table, kiln_value key, uint64_t hash) {
    for (uint32_t at = (uint32_t)(hash >> 32);; at++) {
        uint64_t *slot = &index->slots[at & index->mask];
        if (*slot == 0)
            return slot;
        uint32_t place = (uint32_t)*slot - 1;
        if (((*slot ^ hash) & hash_half) == 0 && place < table.count &&
            kiln_same_value(table.records[place * table.width], key))
            return slot;
    }
}

static void place_slot(kiln_index *index, uint64_t slot) {
    uint32_t at = (uint32_t)(slot >> 32);
    while (index->slots[at & index->mask] != 0)
        at++;
    index->slots[at & index->mask] = slot;
}

/* Makes the index cover the whole table, and stay at most half full with `more` records. */
static kiln_status extend_index(kiln_call *call, kiln_index *index, table table, size_t more) {
    if (index->covered > table.count) /* the caller lowered the count */
        *index = (kiln_index){0};
    size_t needed = 2 * (table.count + more);
    if (needed > (size_t)index->mask + 1) {
        size_t slot_count = FIRST_SLOTS;
        /* A collision costs a mispredicted branch, so tables that fit the cache are kept sparse. */
        while (slot_count < needed || (slot_count < 2 * needed && slot_count < MOST_CACHED_SLOTS))
            slot_count *= 2;
        kiln_index larger = {.mask = (uint32_t)slot_count - 1, .covered = index->covered};
        larger.slots = kiln_allocate_zeros(call, slot_count, sizeof *larger.slots);
        if (larger.slots == NULL)
            return KILN_FAILED;
        for (size_t i = 0; index->slots != NULL && i <= index->mask; i++) {
            if (index->slots[i] != 0)
                place_slot(&larger, index->slots[i]);
        }
        *index = larger;
    }
    /* Records that kiln_append added may repeat; only the first of each needs a slot. */
    for (; index->covered < table.count; index->covered++) {
        kiln_value key = table.records[index->covered * table.width];
        uint64_t hash = kiln_quick_hash(key);
        uint64_t *slot = probe(index, table, key, hash);
        if (*slot == 0)
            *slot = (hash & hash_half) | (index->covered + 1);
    }
    return KILN_OK;
}

KILN_INLINE int64_t find(const kiln_index *index, table table, kiln_value key) {
    if (index->slots != NULL) {
        uint64_t slot = *probe(index, table, key, kiln_quick_hash(key));
        if (slot != 0)
            return (uint32_t)slot - 1;
    }
    return scan(table, index->covered, key);
}

/* Where `key` is; or `table.count`, where the caller must then put it. */
KILN_INLINE kiln_status claim(kiln_call *call, kiln_index *index, table table, kiln_value key,
                              uint32_t *place) {
    if (index->slots == NULL && table.count < LONGEST_SCAN) {
        int64_t found = scan(table, 0, key);
        *place = found < 0 ? table.count : (uint32_t)found;
        return KILN_OK;
    }
    if (index->covered != table.count || 2 * table.count >= index->mask)
        KILN_TRY(extend_index(call, index, table, 1));
    uint64_t hash = kiln_quick_hash(key);
    uint64_t *slot = probe(index, table, key, hash);
    if (*slot == 0)
        *slot = (hash & hash_half) | ++index->covered;
    *place = (uint32_t)*slot - 1;
    return KILN_OK;
}

/* An empty set or dict that is about to be filled gets its full size at once. */
static kiln_status presize_index(kiln_call *call, kiln_index *index, table table, size_t more) {
    if (table.count > 0 || more <= LONGEST_SCAN)
        return KILN_OK;
    return extend_index(call, index, table, more);
}

KILN_INLINE table list_table(const kiln_list *list) {
    return (table){.records = list->items, .width = 1, .count = list->count};
}

KILN_INLINE table dict_table(const kiln_dict *dict) {
    return (table){.records = dict->pairs, .width = 2, .count = dict->count};
}

kiln_status kiln_list_reserve(kiln_call *call, kiln_list *list, size_t more) {
    return grow(call, &list->items, list_table(list), &list->capacity, more);
}

kiln_status kiln_append_all(kiln_call *call, kiln_list *list, kiln_value array) {
    KILN_TRY(kiln_list_reserve(call, list, array.count));
    for (uint32_t i = 0; i < array.count; i++)
        list->items[list->count + i] = kiln_item(array, i);
    list->count += array.count;
    return KILN_OK;
}

KILN_INLINE kiln_status add(kiln_call *call, kiln_list *set, kiln_value item) {
    uint32_t place = 0;
    KILN_TRY(claim(call, &set->index, list_table(set), item, &place));
    return place < set->count ? KILN_OK : kiln_append(call, set, item);
}

kiln_status kiln_add(kiln_call *call, kiln_list *set, kiln_value item) {
    return add(call, set, item);
}

kiln_status kiln_add_all(kiln_call *call, kiln_list *set, kiln_value array) {
    if (set->count == 0)
        KILN_TRY(kiln_list_reserve(call, set, array.count));
    KILN_TRY(presize_index(call, &set->index, list_table(set), array.count));
    for (uint32_t i = 0; i < array.count; i++)
        KILN_TRY(add(call, set, kiln_item(array, i)));
    return KILN_OK;
}

int64_t kiln_find_item(kiln_value array, kiln_value item) {
    if (array.is_moved)
        return -1;
    return scan((table){.records = array.items, .width = 1, .count = array.count}, 0, item);
}

int64_t kiln_position(const kiln_list *set, kiln_value item) {
    return find(&set->index, list_table(set), item);
}

KILN_INLINE kiln_status entry_for(kiln_call *call, kiln_dict *dict, kiln_value key,
                                  kiln_value **value) {
    uint32_t place = 0;
    KILN_TRY(claim(call, &dict->index, dict_table(dict), key, &place));
    if (place == dict->count) {
        if (dict->count == dict->capacity)
            KILN_TRY(grow(call, &dict->pairs, dict_table(dict), &dict->capacity, 1));
        dict->pairs[2 * (size_t)place] = key;
        dict->pairs[2 * (size_t)place + 1] = kiln_null();
        dict->count++;
    }
    *value = &dict->pairs[2 * (size_t)place + 1];
    return KILN_OK;
}

kiln_status kiln_entry(kiln_call *call, kiln_dict *dict, kiln_value key, kiln_value **value) {
    return entry_for(call, dict, key, value);
}

kiln_status kiln_put(kiln_call *call, kiln_dict *dict, kiln_value key, kiln_value value) {
    kiln_value *entry = NULL;
    KILN_TRY(entry_for(call, dict, key, &entry));
    *entry = value;
    return KILN_OK;
}

kiln_status kiln_put_all(kiln_call *call, kiln_dict *dict, kiln_value map) {
    if (dict->count == 0)
        KILN_TRY(grow(call, &dict->pairs, dict_table(dict), &dict->capacity, map.count));
    KILN_TRY(presize_index(call, &dict->index, dict_table(dict), map.count));
    for (size_t i = 0; i < map.count; i++)
        KILN_TRY(kiln_put(call, dict, kiln_key_at(map, i), kiln_value_at(map, i)));
    return KILN_OK;
}

kiln_value *kiln_get(const kiln_dict *dict, kiln_value key) {
    int64_t place = find(&dict->index, dict_table(dict), key);
    return place < 0 ? NULL : &dict->pairs[2 * place + 1];
}
