#include "kiln.h"
#include "library/xunit/xunit.h"

/* In UTF-16, U+E000 to U+FFFF come after the characters that take four bytes in UTF-8. */
static int utf16_rank(char byte) {
    int rank = (unsigned char)byte;
    return rank == 0xEE || rank == 0xEF ? rank + 0x100 : rank;
}

static int in_utf16_order(const kiln_value *a, const kiln_value *b) {
    for (size_t i = 0; i < a->size && i < b->size; i++) {
        if (a->bytes[i] != b->bytes[i])
            return utf16_rank(a->bytes[i]) - utf16_rank(b->bytes[i]);
    }
    return (a->size > b->size) - (a->size < b->size);
}

static kiln_status append_ypath(kiln_call *call, const kiln_value *arg) {
    kiln_xunit xunit;
    KILN_TRY(kiln_read_xunit(call, arg[0], &xunit));
    size_t count = xunit.count + 1;
    kiln_ypath *ypaths = kiln_allocate(call, count, sizeof *ypaths);
    if (ypaths == NULL)
        return KILN_FAILED;
    memcpy(ypaths, xunit.ypaths, xunit.count * sizeof *ypaths);
    KILN_TRY(kiln_read_ypath(call, arg[1], &ypaths[xunit.count]));
    KILN_TRY(kiln_sort(call, (kiln_value *)ypaths, count, sizeof *ypaths / sizeof(kiln_value),
                       in_utf16_order));
    return kiln_return_xunit(call, (kiln_xunit){ypaths, count});
}

const kiln_function kiln_fn_append_ypath = {
    .name = "append_ypath",
    .brickhouse = {"brickhouse.udf.xunit.AppendYPathUDF"},
    .doc = "Adds a YPath to an XUnit, and gives a struct with the YPaths sorted by dimension. The "
           "order is that of Java's strings, and one of the same dimension stays, before the new "
           "one." KILN_TAKES_XUNIT KILN_TAKES_YPATH,
    .forms = {{"(xunit any, ypath any) -> " KILN_XUNIT_TYPE, .scalar = append_ypath,
               .prepare = kiln_prepare_xunit_and_ypath}},
    .examples = {{"append_ypath('/geo/country=US', '/age/bucket=18-24')",
                  .gives = "{is_global: false, ypaths: [{dim: 'age', attributes: [{attribute_name: "
                           "'bucket', attribute_value: '18-24'}]}, {dim: 'geo', attributes: "
                           "[{attribute_name: 'country', attribute_value: 'US'}]}]}"}},
};
