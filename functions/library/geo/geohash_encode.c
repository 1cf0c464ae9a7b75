#include "library/geo/coordinates.h"

enum { MAX_LENGTH = 12, CHARACTER_BITS = 5, AXIS_BITS = MAX_LENGTH * CHARACTER_BITS / 2 };

static kiln_status check_length(kiln_call *call, kiln_value length, void **compiled) {
    (void)compiled;
    if (length.integer >= 1 && length.integer <= MAX_LENGTH)
        return KILN_OK;
    return kiln_fail(call, "length must be from 1 to %d, not %d", MAX_LENGTH, (int)length.integer);
}

/* Which of the finest cells from -`limit` to `limit` holds `degrees`. */
static uint32_t cell_of(double degrees, double limit) {
    const uint32_t cells = UINT32_C(1) << AXIS_BITS;
    double width = 2 * limit / cells;
    uint32_t cell = (uint32_t)((degrees + limit) / width);
    /* Rounding can carry a point up to the next border, but borders themselves are exact. */
    return cell == cells || degrees < cell * width - limit ? cell - 1 : cell;
}

static kiln_status geohash_encode(kiln_call *call, const kiln_value *arg) {
    if (!geo_is_position(arg[0].real, arg[1].real))
        return KILN_OK;
    uint32_t row = cell_of(arg[0].real, GEO_MAX_LATITUDE);
    uint32_t column = cell_of(arg[1].real, GEO_MAX_LONGITUDE);
    uint64_t bits = 0;
    for (int bit = AXIS_BITS - 1; bit >= 0; bit--)
        bits = bits << 2 | (column >> bit & 1) << 1 | (row >> bit & 1);

    char *hash = kiln_allocate(call, MAX_LENGTH, 1);
    if (hash == NULL)
        return KILN_FAILED;
    for (int i = MAX_LENGTH - 1; i >= 0; i--, bits >>= CHARACTER_BITS)
        hash[i] = "0123456789bcdefghjkmnpqrstuvwxyz"[bits % (1 << CHARACTER_BITS)];
    return kiln_return(call, kiln_string(hash, (size_t)arg[2].integer));
}

const kiln_function kiln_fn_geohash_encode = {
    .name = "geohash_encode",
    .doc = "The geohash of a point given in degrees, latitude first. A point on a cell's border "
           "goes north or east. A latitude beyond ±90, a longitude beyond ±180, or NaN gives NULL; "
           "a `length` outside 1 to 12 is an error.",
    .forms = {{"(lat double, lon double[, length int = 12]) -> string", .scalar = geohash_encode,
               .compile = {[2] = check_length}}},
    .examples = {{"geohash_encode(52.5201, 13.4049)", .gives = "'u33dc0cpub1z'"},
                 {"geohash_encode(40.7128, -74.006, 5)", .gives = "'dr5re'"}},
};
