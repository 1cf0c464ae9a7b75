#include "library/sketch/sketch.h"

#include "library/sketch/hash_order.h"

enum { LEAST_ROOM = 16, HASHED_TOGETHER = 64 };

static inline bool can_enter(const kiln_sketch *sketch, int64_t hash) {
    return !sketch->is_full || hash <= sketch->bar;
}

static void hash_newest(kiln_sketch *sketch) {
    if (sketch->unhashed == 0)
        return;
    size_t kept = sketch->count - sketch->unhashed;
    kiln_hash_items(sketch->items + kept, sketch->unhashed);
    sketch->unhashed = 0;
    if (!sketch->is_full)
        return;
    for (size_t i = kept; i < sketch->count; i++) {
        sketch->items[kept] = sketch->items[i];
        kept += sketch->items[i].hash <= sketch->bar;
    }
    sketch->count = kept;
}

kiln_status kiln_settle_sketch(kiln_call *call, kiln_sketch *sketch) {
    if (sketch->count == 0)
        return KILN_OK;
    hash_newest(sketch);
    kiln_hashed *sorted = sketch->spare;
    KILN_TRY(kiln_sort_distinct_hashes(call, sketch->items, &sketch->count, sketch->k, sorted));
    sketch->spare = sketch->items;
    sketch->items = sorted;
    sketch->is_full = sketch->count == sketch->k;
    if (sketch->is_full)
        sketch->bar = sorted[sketch->count - 1].hash;
    return KILN_OK;
}

static kiln_status grow(kiln_call *call, kiln_sketch *sketch, size_t room) {
    kiln_hashed *items = kiln_allocate(call, 2 * room, sizeof *items);
    if (items == NULL)
        return KILN_FAILED;
    if (sketch->count > 0)
        memcpy(items, sketch->items, sketch->count * sizeof *items);
    sketch->items = items;
    sketch->spare = items + room;
    sketch->room = room;
    return KILN_OK;
}

/* Items pile up unsorted. With room for twice what is kept, sorting costs little for each. */
static size_t most_room(const kiln_sketch *sketch) {
    return sketch->k == SIZE_MAX ? SIZE_MAX : 2 * sketch->k + 2 * HASHED_TOGETHER;
}

static kiln_status expect(kiln_call *call, kiln_sketch *sketch, size_t more) {
    size_t most = most_room(sketch);
    if (sketch->count + more <= sketch->room || sketch->room == most)
        return KILN_OK;
    size_t room = 2 * sketch->room + more + LEAST_ROOM;
    return grow(call, sketch, room < most ? room : most);
}

static kiln_status make_room(kiln_call *call, kiln_sketch *sketch) {
    if (sketch->room == most_room(sketch))
        return kiln_settle_sketch(call, sketch);
    return expect(call, sketch, 1);
}

static kiln_value as_decimal_text(kiln_call *call, kiln_sketch *sketch, int64_t integer) {
    size_t start = sketch->digits.size;
    sketch->digits.call = call;
    kiln_write_integer(&sketch->digits, integer);
    return kiln_slice(kiln_buffer_string(&sketch->digits), start, SIZE_MAX);
}

static inline kiln_status add_item(kiln_call *call, kiln_sketch *sketch, kiln_value item) {
    if (kiln_is_null(item))
        return KILN_OK;
    if (item.kind == KILN_BIGINT)
        item = as_decimal_text(call, sketch, item.integer);
    if (sketch->count == sketch->room)
        KILN_TRY(make_room(call, sketch));
    sketch->items[sketch->count++] = (kiln_hashed){0, item.bytes, item.size, sketch->day};
    if (++sketch->unhashed == HASHED_TOGETHER)
        hash_newest(sketch);
    return KILN_OK;
}

kiln_status kiln_sketch_add(kiln_call *call, kiln_sketch *sketch, kiln_value item) {
    return add_item(call, sketch, item);
}

kiln_status kiln_sketch_add_all(kiln_call *call, kiln_sketch *sketch, kiln_value items) {
    KILN_TRY(expect(call, sketch, items.count));
    for (uint32_t i = 0; i < items.count; i++)
        KILN_TRY(add_item(call, sketch, kiln_item(items, i)));
    return KILN_OK;
}

static inline kiln_status add_hashed(kiln_call *call, kiln_sketch *sketch, kiln_hashed item) {
    if (!can_enter(sketch, item.hash))
        return KILN_OK;
    if (sketch->count == sketch->room)
        KILN_TRY(make_room(call, sketch));
    /* It goes before those that wait to be hashed, so that they still fill the lanes. */
    size_t place = sketch->count - sketch->unhashed;
    if (sketch->unhashed > 0)
        sketch->items[sketch->count] = sketch->items[place];
    sketch->items[place] = item;
    sketch->count++;
    return KILN_OK;
}

/* After a whole sketch has come in, settling is cheap and sets the bar for what follows. */
static kiln_status settle_after(kiln_call *call, kiln_sketch *sketch, size_t added) {
    return added >= sketch->k ? kiln_settle_sketch(call, sketch) : KILN_OK;
}

kiln_status kiln_sketch_add_hashes(kiln_call *call, kiln_sketch *sketch, kiln_value hashes) {
    KILN_TRY(expect(call, sketch, hashes.count));
    for (uint32_t i = 0; i < hashes.count; i++) {
        kiln_value hash = kiln_item(hashes, i);
        if (!kiln_is_null(hash))
            KILN_TRY(add_hashed(call, sketch, (kiln_hashed){.hash = hash.integer}));
    }
    return settle_after(call, sketch, hashes.count);
}

kiln_status kiln_sketch_add_sketch(kiln_call *call, kiln_sketch *sketch, const kiln_sketch *other) {
    KILN_TRY(expect(call, sketch, other->count));
    for (size_t i = 0; i < other->count; i++)
        KILN_TRY(add_hashed(call, sketch, other->items[i]));
    return KILN_OK;
}

kiln_status kiln_sketch_add_packed(kiln_call *call, kiln_sketch *sketch, kiln_value packed,
                                   kiln_value days) {
    kiln_value hashes = kiln_item(packed, KILN_PACKED_HASHES);
    kiln_value strings = kiln_item(packed, KILN_PACKED_STRINGS);
    if (hashes.size != strings.count * sizeof(int64_t))
        return kiln_fail(call, "a partial result is corrupt");
    KILN_TRY(expect(call, sketch, strings.count));
    for (uint32_t i = 0; i < strings.count; i++) {
        kiln_value text = kiln_item(strings, i);
        if (kiln_is_null(text))
            return kiln_fail(call, "a partial result is corrupt");
        kiln_hashed item = {0, text.bytes, text.size, (int32_t)kiln_item(days, i).integer};
        memcpy(&item.hash, hashes.bytes + i * sizeof item.hash, sizeof item.hash);
        KILN_TRY(add_hashed(call, sketch, item));
    }
    return settle_after(call, sketch, strings.count);
}

static kiln_status list_items(kiln_call *call, kiln_sketch *sketch, bool as_hashes,
                              kiln_value *array) {
    KILN_TRY(kiln_settle_sketch(call, sketch));
    kiln_value *values = kiln_allocate(call, sketch->count, sizeof *values);
    if (values == NULL)
        return KILN_FAILED;
    for (size_t i = 0; i < sketch->count; i++) {
        const kiln_hashed *item = &sketch->items[i];
        values[i] = as_hashes ? kiln_integer(item->hash) : kiln_hashed_text(item);
    }
    *array = kiln_array(values, sketch->count);
    return KILN_OK;
}

kiln_status kiln_sketch_strings(kiln_call *call, kiln_sketch *sketch, kiln_value *strings) {
    return list_items(call, sketch, false, strings);
}

kiln_status kiln_sketch_hashes(kiln_call *call, kiln_sketch *sketch, kiln_value *hashes) {
    return list_items(call, sketch, true, hashes);
}

kiln_status kiln_pack_sketch(kiln_call *call, kiln_sketch *sketch, kiln_value *packed) {
    kiln_value fields[2];
    KILN_TRY(kiln_sketch_strings(call, sketch, &fields[KILN_PACKED_STRINGS]));
    int64_t *hashes = kiln_allocate(call, sketch->count, sizeof *hashes);
    if (hashes == NULL)
        return KILN_FAILED;
    for (size_t i = 0; i < sketch->count; i++)
        hashes[i] = sketch->items[i].hash;
    fields[KILN_PACKED_HASHES] = kiln_binary(hashes, sketch->count * sizeof *hashes);
    return kiln_struct(call, fields, 2, packed);
}

double kiln_sketch_reach(int64_t greatest_hash, size_t k) {
    kiln_int128 covered = (kiln_int128)greatest_hash + INT64_MAX;
    if (covered <= 0)
        return (double)k;
    kiln_int128 dividend = 2 * (kiln_int128)k * INT64_MAX;
    kiln_int128 quotient = dividend / covered;
    kiln_int128 twice_remainder = 2 * (dividend - quotient * covered);
    bool rounds_up = twice_remainder > covered || (twice_remainder == covered && quotient % 2 == 1);
    return (double)(quotient + rounds_up);
}

kiln_status kiln_check_sketch_size(kiln_call *call, kiln_value k) {
    if (k.integer < 1)
        return kiln_fail(call, "k must be at least 1, but is %s", kiln_show(call, k));
    return KILN_OK;
}

kiln_status kiln_prepare_sketch_size(kiln_call *call, const kiln_value *arg) {
    KILN_TRY(kiln_check_sketch_size(call, arg[call->argc - 1]));
    *(size_t *)call->site = (size_t)arg[call->argc - 1].integer;
    return KILN_OK;
}
