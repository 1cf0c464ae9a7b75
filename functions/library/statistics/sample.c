#include "library/statistics/sample.h"

#include <math.h>

enum { LONGEST_INSERTION_SORT = 96, BYTE_VALUES = 256 };

kiln_status kiln_check_quantile(kiln_call *call, kiln_value p) {
    if (!kiln_is_null(p) && p.real >= 0 && p.real <= 1)
        return KILN_OK;
    return kiln_fail(call, "p must be from 0 to 1, but is %s", kiln_show(call, p));
}

static kiln_buffer *sample_of(kiln_call *call) {
    kiln_buffer *sample = call->group.work;
    sample->call = call;
    return sample;
}

kiln_status kiln_add_to_sample(kiln_call *call, const kiln_value *arg) {
    kiln_write(sample_of(call), &arg[0].real, sizeof(double));
    return KILN_OK;
}

kiln_status kiln_merge_samples(kiln_call *call, const kiln_value *state) {
    if (state->size % sizeof(double) != 0)
        return kiln_fail(call, "a partial result holds a corrupt sample");
    kiln_write_string(sample_of(call), *state);
    return KILN_OK;
}

kiln_status kiln_save_sample(kiln_call *call) {
    return kiln_return(call, kiln_buffer_binary(sample_of(call)));
}

static void sort_few(uint64_t *keys, size_t count) {
    for (size_t i = 1; i < count; i++) {
        uint64_t key = keys[i];
        size_t at = i;
        for (; at > 0 && key < keys[at - 1]; at--)
            keys[at] = keys[at - 1];
        keys[at] = key;
    }
}

/* A stable sort by one byte. */
static void distribute(const uint64_t *from, uint64_t *to, size_t count, int shift) {
    uint32_t next[BYTE_VALUES + 1] = {0};
    for (size_t i = 0; i < count; i++)
        next[(uint8_t)(from[i] >> shift) + 1]++;
    for (int byte = 1; byte < BYTE_VALUES; byte++)
        next[byte] += next[byte - 1];
    for (size_t i = 0; i < count; i++)
        to[next[(uint8_t)(from[i] >> shift)]++] = from[i];
}

/* A radix sort takes the same time on any input, and a quarter of kiln_sort's memory. */
static uint64_t *sort_many(uint64_t *keys, uint64_t *spare, size_t count) {
    uint64_t varying = 0;
    for (size_t i = 0; i < count; i++)
        varying |= keys[i] ^ keys[0];
    for (int shift = 0; shift < 64; shift += 8) {
        if ((uint8_t)(varying >> shift) == 0)
            continue;
        distribute(keys, spare, count, shift);
        uint64_t *sorted = spare;
        spare = keys;
        keys = sorted;
    }
    return keys;
}

/* The kiln_sort_key of each double, ascending; a null pointer if the call has failed. */
static const uint64_t *sorted_keys(kiln_call *call, kiln_value sample, size_t count) {
    uint64_t *keys = kiln_allocate(call, count, sizeof *keys);
    uint64_t *spare = kiln_allocate(call, count, sizeof *spare);
    if (keys == NULL || spare == NULL)
        return NULL;
    for (size_t i = 0; i < count; i++) {
        double real = 0;
        memcpy(&real, sample.bytes + i * sizeof real, sizeof real);
        keys[i] = kiln_sort_key(real);
    }
    if (count > LONGEST_INSERTION_SORT)
        return sort_many(keys, spare, count);
    sort_few(keys, count);
    return keys;
}

static double real_of_key(uint64_t key) {
    uint64_t sign = UINT64_C(1) << 63;
    return key == UINT64_MAX ? NAN : kiln_integer((int64_t)(key & sign ? key ^ sign : ~key)).real;
}

static kiln_value quantile(const uint64_t *keys, size_t count, double p) {
    double rank = p * (double)(count - 1);
    size_t below = (size_t)rank;
    double past = rank - (double)below;
    double low = real_of_key(keys[below]);
    if (past == 0 || keys[below] == keys[below + 1])
        return kiln_double(low);
    return kiln_double((1 - past) * low + past * real_of_key(keys[below + 1]));
}

kiln_status kiln_return_quantiles(kiln_call *call, kiln_value sample, kiln_value p) {
    size_t count = sample.size / sizeof(double);
    if (count == 0)
        return kiln_return(call, kiln_null());
    const uint64_t *keys = sorted_keys(call, sample, count);
    if (keys == NULL)
        return KILN_FAILED;
    if (p.kind != KILN_ARRAY)
        return kiln_return(call, quantile(keys, count, p.real));
    kiln_list all = {0};
    for (uint32_t i = 0; i < p.count; i++)
        KILN_TRY(kiln_append(call, &all, quantile(keys, count, kiln_item(p, i).real)));
    return kiln_return(call, all.count > 0 ? kiln_list_value(&all) : kiln_null());
}
