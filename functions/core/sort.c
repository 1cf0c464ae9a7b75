/* A stable merge sort of records, by way of small handles to them. */
#include "kiln.h"

#include <endian.h>

enum { LONGEST_INSERTION_SORT = 8 };

/* Where two prefixes differ they decide, which saves most calls of the order. */
typedef struct handle {
    uint64_t prefix;
    const kiln_value *record;
} handle;

static uint64_t prefix_of(kiln_value value) {
    if (value.kind == KILN_DOUBLE)
        return kiln_sort_key(value.real);
    if (value.kind == KILN_BIGINT || value.kind == KILN_DATE)
        return (uint64_t)value.integer ^ (UINT64_C(1) << 63);
    uint64_t first_bytes = 0;
    if ((value.kind == KILN_STRING || value.kind == KILN_BINARY) && value.size > 0)
        memcpy(&first_bytes, value.bytes, value.size < 8 ? value.size : 8);
    return be64toh(first_bytes);
}

static inline bool precedes(handle a, handle b, kiln_order order) {
    if (a.prefix != b.prefix)
        return a.prefix < b.prefix;
    return order(a.record, b.record) < 0;
}

static void insert(handle *sorted, size_t count, handle next, kiln_order order) {
    size_t at = count;
    for (; at > 0 && precedes(next, sorted[at - 1], order); at--)
        sorted[at] = sorted[at - 1];
    sorted[at] = next;
}

/* `spare` has room for half of the handles. */
static void merge_sort(handle *handles, size_t count, handle *spare, kiln_order order) {
    if (count <= LONGEST_INSERTION_SORT) {
        for (size_t i = 1; i < count; i++)
            insert(handles, i, handles[i], order);
        return;
    }
    size_t half = count / 2;
    merge_sort(handles, half, spare, order);
    merge_sort(handles + half, count - half, spare, order);
    if (!precedes(handles[half], handles[half - 1], order))
        return;

    memcpy(spare, handles, half * sizeof *spare);
    const handle *left = spare;
    const handle *right = handles + half;
    handle *next = handles;
    while (left < spare + half && right < handles + count) {
        /* Chosen by arithmetic, since a branch here would be mispredicted half of the time. */
        bool takes_right = precedes(*right, *left, order);
        *next++ = *(takes_right ? right : left);
        right += takes_right;
        left += !takes_right;
    }
    memcpy(next, left, (size_t)(spare + half - left) * sizeof *left);
}

/*
 * Sorts the first `limit` to the front. Once that many are in order, most others lose to the last
 * of them in one comparison; those that do not are sorted in, a batch at a time.
 */
static void sort_front(handle *handles, size_t count, size_t limit, handle *spare,
                       kiln_order order) {
    size_t kept = limit < count / 2 ? 2 * limit : count;
    merge_sort(handles, kept, spare, order);
    size_t next = kept;
    while (next < count) {
        for (kept = limit; kept < 2 * limit && next < count; next++) {
            if (precedes(handles[next], handles[limit - 1], order))
                handles[kept++] = handles[next];
        }
        merge_sort(handles, kept, spare, order);
    }
}

static kiln_status sort_records(kiln_call *call, kiln_value *records, size_t count, size_t width,
                                kiln_order order, size_t limit) {
    if (count < 2 || limit == 0)
        return KILN_OK;
    size_t kept = limit < count ? limit : count;
    handle *handles = kiln_allocate(call, count + count / 2, sizeof *handles);
    kiln_value *sorted = kiln_allocate(call, kept * width, sizeof *sorted);
    if (handles == NULL || sorted == NULL)
        return KILN_FAILED;

    for (size_t i = 0; i < count; i++) {
        const kiln_value *record = &records[i * width];
        handles[i] = (handle){order == kiln_ascending ? prefix_of(*record) : 0, record};
    }
    sort_front(handles, count, kept, handles + count, order);
    for (size_t i = 0; i < kept; i++) {
        for (size_t column = 0; column < width; column++)
            sorted[i * width + column] = handles[i].record[column];
    }
    memcpy(records, sorted, kept * width * sizeof *sorted);
    return KILN_OK;
}

kiln_status kiln_sort(kiln_call *call, kiln_value *records, size_t count, size_t width,
                      kiln_order order) {
    return sort_records(call, records, count, width, order, count);
}

kiln_status kiln_sort_list(kiln_call *call, kiln_list *list, kiln_order order, size_t limit) {
    KILN_TRY(sort_records(call, list->items, list->count, 1, order, limit));
    list->count = limit < list->count ? (uint32_t)limit : list->count;
    list->index = (kiln_index){0};
    return KILN_OK;
}

kiln_status kiln_sort_dict(kiln_call *call, kiln_dict *dict, kiln_order order, size_t limit) {
    KILN_TRY(sort_records(call, dict->pairs, dict->count, 2, order, limit));
    dict->count = limit < dict->count ? (uint32_t)limit : dict->count;
    dict->index = (kiln_index){0};
    return KILN_OK;
}
