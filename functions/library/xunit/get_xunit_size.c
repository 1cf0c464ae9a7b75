#include "kiln.h"
#include "library/xunit/pieces.h"

static kiln_status get_xunit_size(kiln_call *call, const kiln_value *arg) {
    kiln_pieces pieces = kiln_pieces_of(arg[0], ',');
    int64_t count = 0;
    for (kiln_value piece; kiln_take_piece(&pieces, &piece);)
        count++;
    return kiln_return(call, kiln_integer(count));
}

const kiln_function kiln_fn_get_xunit_size = {
    .name = "get_xunit_size",
    .brickhouse = {"brickhouse.udf.xunit.GetXUnitSizeUDF"},
    .doc = "Counts the comma-separated pieces of an XUnit's text, without checking them. Empty "
           "pieces at the end do not count, but `/G` and empty text are one piece.",
    .forms = {{"(xunit text) -> int", .scalar = get_xunit_size}},
    .examples = {{"get_xunit_size('/age/bucket=18-24,/geo/country=US')", .gives = "2"},
                 {"get_xunit_size('/G')", .gives = "1"}},
};
