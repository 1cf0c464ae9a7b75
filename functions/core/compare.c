/* Equality and order. */
#include "core/identity.h"

#include <math.h>
#include <stdlib.h>

#define ORDER_OF(a, b) (((a) > (b)) - ((a) < (b)))

enum { LARGEST_UNSORTED_MAP = 8 };

static int compare_reals(double a, double b) {
    if (isnan(a) || isnan(b))
        return ORDER_OF(isnan(a) != 0, isnan(b) != 0);
    return ORDER_OF(a, b);
}

static int compare_times(kiln_value a, kiln_value b) {
    if (a.seconds != b.seconds)
        return ORDER_OF(a.seconds, b.seconds);
    if (a.nanos != b.nanos)
        return ORDER_OF(a.nanos, b.nanos);
    return ORDER_OF(b.is_first_of_two, a.is_first_of_two);
}

static int compare_bytes(kiln_value a, kiln_value b) {
    size_t shared = a.size < b.size ? a.size : b.size;
    int order = shared == 0 ? 0 : memcmp(a.bytes, b.bytes, shared);
    return order != 0 ? ORDER_OF(order, 0) : ORDER_OF(a.size, b.size);
}

static int compare_runs(const kiln_value *a, const kiln_value *b, size_t count) {
    for (size_t i = 0; i < count; i++) {
        int order = kiln_compare(a[i], b[i]);
        if (order != 0)
            return order;
    }
    return 0;
}

/* The entry with the least key above that of `previous`; a null pointer after the last. */
static const kiln_value *next_entry(kiln_value map, const kiln_value *previous) {
    const kiln_value *least = NULL;
    for (size_t i = 0; i < map.count; i++) {
        const kiln_value *entry = &map.items[2 * i];
        if (previous != NULL && kiln_compare(*entry, *previous) <= 0)
            continue;
        if (least == NULL || kiln_compare(*entry, *least) < 0)
            least = entry;
    }
    return least;
}

static int compare_maps_in_place(kiln_value a, kiln_value b) {
    const kiln_value *from_a = next_entry(a, NULL);
    const kiln_value *from_b = next_entry(b, NULL);
    while (from_a != NULL && from_b != NULL) {
        int order = compare_runs(from_a, from_b, 2);
        if (order != 0)
            return order;
        from_a = next_entry(a, from_a);
        from_b = next_entry(b, from_b);
    }
    return ORDER_OF(from_a != NULL, from_b != NULL);
}

static int compare_keys(const void *a, const void *b) {
    return kiln_ascending(a, b);
}

/* Smaller maps come first, and then entries decide, in order of key. */
static int compare_maps(kiln_value a, kiln_value b) {
    if (a.count != b.count)
        return ORDER_OF(a.count, b.count);
    size_t values = 2 * (size_t)a.count;
    size_t size = values * sizeof(kiln_value);
    /* A comparison has no way to fail, so without memory it takes the slow way. */
    kiln_value *sorted = a.count > LARGEST_UNSORTED_MAP ? malloc(2 * size) : NULL;
    if (sorted == NULL)
        return compare_maps_in_place(a, b);

    qsort(memcpy(sorted, a.items, size), a.count, 2 * sizeof *sorted, compare_keys);
    qsort(memcpy(sorted + values, b.items, size), a.count, 2 * sizeof *sorted, compare_keys);
    int order = compare_runs(sorted, sorted + values, values);
    free(sorted);
    return order;
}

int kiln_compare(kiln_value a, kiln_value b) {
    if (a.kind != b.kind)
        return ORDER_OF(a.kind, b.kind);
    if (a.is_moved || b.is_moved)
        return ORDER_OF(a.is_moved, b.is_moved);
    switch (a.kind) {
    case KILN_VOID:
        return 0;
    case KILN_BOOLEAN:
        return ORDER_OF(a.boolean, b.boolean);
    case KILN_FLOAT:
    case KILN_DOUBLE:
        return compare_reals(a.real, b.real);
    case KILN_DECIMAL:
        return ORDER_OF(kiln_unscaled(a), kiln_unscaled(b));
    case KILN_STRING:
    case KILN_BINARY:
        return compare_bytes(a, b);
    case KILN_TIMESTAMP:
    case KILN_INSTANT:
    case KILN_DAY_TIME:
        return compare_times(a, b);
    case KILN_ARRAY:
    case KILN_STRUCT: {
        int order = compare_runs(a.items, b.items, a.count < b.count ? a.count : b.count);
        return order != 0 ? order : ORDER_OF(a.count, b.count);
    }
    case KILN_MAP:
        return compare_maps(a, b);
    default:
        return ORDER_OF(a.integer, b.integer);
    }
}

bool kiln_equal(kiln_value a, kiln_value b) {
    return kiln_same_value(a, b);
}

int kiln_ascending(const kiln_value *a, const kiln_value *b) {
    return kiln_compare(*a, *b);
}
