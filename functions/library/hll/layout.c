#include "library/hll/layout.h"

enum { LAYOUT_2_MARKER = -2, END_OF_ENTRIES = -1, LONGEST_VAR = 5, LONGEST_HEADER = 16 };
enum { DENSE, SPARSE };

/* Past its first fault, it reads zeros. */
typedef struct reader {
    const uint8_t *at;
    size_t left;
    const char *fault;
} reader;

static uint32_t refuse(reader *in, const char *fault) {
    if (in->fault == NULL)
        in->fault = fault;
    in->left = 0;
    return 0;
}

static bool has(reader *in, size_t size) {
    if (size > in->left)
        refuse(in, "it is too short");
    return in->fault == NULL;
}

static void skip(reader *in, size_t size) {
    in->at += size;
    in->left -= size;
}

static uint32_t read_int(reader *in) {
    if (!has(in, sizeof(uint32_t)))
        return 0;
    uint32_t number = kiln_hll_word(in->at, 0);
    skip(in, sizeof number);
    return number;
}

static uint32_t read_var(reader *in) {
    uint32_t number = 0;
    for (int i = 0; i < LONGEST_VAR && has(in, 1); i++) {
        uint8_t byte = *in->at;
        skip(in, 1);
        number |= (uint32_t)(byte & 0x7F) << 7 * i;
        if (byte < 0x80)
            return number;
    }
    return refuse(in, "a number in it is too long");
}

/* Layout 1 puts a length before each entry. False at the end of them. */
static bool read_framed_var(reader *in, uint32_t *number) {
    uint32_t size = read_int(in);
    if (size == (uint32_t)END_OF_ENTRIES || !has(in, size))
        return false;
    reader frame = {in->at, size, NULL};
    *number = read_var(&frame);
    skip(in, size);
    if (frame.fault != NULL)
        refuse(in, frame.fault);
    return in->fault == NULL;
}

static kiln_status read_entries(kiln_call *call, reader *in, bool is_layout_2, kiln_hll *hll) {
    size_t most = is_layout_2 ? read_var(in) : in->left / sizeof(uint32_t);
    if (!has(in, most))
        return KILN_OK;
    hll->entries = kiln_allocate(call, most, sizeof *hll->entries);
    if (hll->entries == NULL)
        return KILN_FAILED;
    uint32_t entry = 0;
    while (in->fault == NULL && !(is_layout_2 && hll->count == most)) {
        uint32_t difference = 0;
        if (is_layout_2)
            difference = read_var(in);
        else if (!read_framed_var(in, &difference))
            break;
        entry += difference;
        if (kiln_hll_index(entry) >> hll->sparse_precision != 0)
            refuse(in, "an entry is out of range");
        hll->entries[hll->count++] = entry;
    }
    return KILN_OK;
}

static kiln_status read_value(kiln_call *call, reader *in, kiln_hll *hll) {
    bool is_layout_2 = in->left > 0 && *in->at >= 0x80;
    if (is_layout_2 && read_int(in) != (uint32_t)LAYOUT_2_MARKER)
        refuse(in, "its layout is unknown");
    uint32_t (*read_number)(reader *) = is_layout_2 ? read_var : read_int;
    uint32_t precision = read_number(in);
    uint32_t sparse_precision = read_number(in);
    uint32_t form = read_number(in);
    if (precision < KILN_HLL_LEAST_PRECISION || precision > KILN_HLL_MOST_PRECISION)
        refuse(in, "its precision is not from 4 to 25");
    if (form != DENSE && form != SPARSE)
        refuse(in, "it is neither dense nor sparse");
    if (form == SPARSE &&
        (sparse_precision < precision || sparse_precision > KILN_HLL_MOST_PRECISION))
        refuse(in, "its sparse precision is out of range");
    if (in->fault != NULL)
        return KILN_OK;

    hll->precision = (int)precision;
    if (form == SPARSE) {
        hll->sparse_precision = (int)sparse_precision;
        return read_entries(call, in, is_layout_2, hll);
    }
    size_t size = kiln_hll_dense_size(hll->precision);
    if (read_number(in) != size)
        refuse(in, "its size does not suit its precision");
    if (has(in, size))
        hll->words = in->at;
    return KILN_OK;
}

static kiln_status fail_as_corrupt(kiln_call *call, const char *fault) {
    return kiln_fail(call, "the HyperLogLog is corrupt: %s", fault);
}

kiln_status kiln_read_partial_hll(kiln_call *call, kiln_value stored, kiln_hll *hll) {
    reader in = {(const uint8_t *)stored.bytes, stored.size, NULL};
    *hll = (kiln_hll){0};
    KILN_TRY(read_value(call, &in, hll));
    return in.fault == NULL ? KILN_OK : fail_as_corrupt(call, in.fault);
}

kiln_status kiln_read_hll(kiln_call *call, kiln_value stored, kiln_hll *hll) {
    KILN_TRY(kiln_read_partial_hll(call, stored, hll));
    if (hll->count >> hll->sparse_precision != 0)
        return fail_as_corrupt(call, "it has too many entries");
    return KILN_OK;
}

static uint8_t *write_var(uint8_t *to, uint32_t number) {
    for (; number >= 0x80; number >>= 7)
        *to++ = (uint8_t)(number | 0x80);
    *to++ = (uint8_t)number;
    return to;
}

static uint8_t *write_header(uint8_t *to, int precision, int sparse_precision, size_t count) {
    kiln_hll_set_word(to, 0, (uint32_t)LAYOUT_2_MARKER);
    to = write_var(to + sizeof(uint32_t), (uint32_t)precision);
    to = write_var(to, (uint32_t)sparse_precision);
    to = write_var(to, sparse_precision == 0 ? DENSE : SPARSE);
    return write_var(to, (uint32_t)count);
}

uint8_t *kiln_new_dense_hll(kiln_call *call, int precision, kiln_value *stored) {
    size_t size = kiln_hll_dense_size(precision);
    uint8_t *bytes = kiln_allocate_zeros(call, LONGEST_HEADER + size, 1);
    if (bytes == NULL)
        return NULL;
    uint8_t *words = write_header(bytes, precision, 0, size);
    *stored = kiln_binary(bytes, (size_t)(words - bytes) + size);
    return words;
}

kiln_value kiln_store_sparse_hll(kiln_call *call, const kiln_hll *hll) {
    uint8_t *bytes = kiln_allocate(call, LONGEST_HEADER + LONGEST_VAR * hll->count, 1);
    if (bytes == NULL)
        return kiln_null();
    uint8_t *to = write_header(bytes, hll->precision, hll->sparse_precision, hll->count);
    for (size_t i = 0; i < hll->count; i++)
        to = write_var(to, hll->entries[i] - (i == 0 ? 0 : hll->entries[i - 1]));
    return kiln_binary(bytes, (size_t)(to - bytes));
}
