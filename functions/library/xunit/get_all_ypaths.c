#include "kiln.h"
#include "library/xunit/pieces.h"
#include "library/xunit/xunit.h"

static kiln_status get_all_ypaths(kiln_call *call, const kiln_value *arg) {
    if (kiln_is_global_text(arg[0]))
        return kiln_return(call, kiln_c_string(""));
    kiln_pieces pieces = kiln_pieces_of(arg[0], ',');
    if (!pieces.has_more)
        return kiln_fail(call, "%s has no YPath", kiln_show(call, arg[0]));
    kiln_buffer out = kiln_new_buffer(call);
    for (kiln_value piece; kiln_take_piece(&pieces, &piece);) {
        kiln_value rest = kiln_slice(piece, kiln_first_characters(piece, 1).size, SIZE_MAX);
        kiln_value dim = kiln_before_byte(rest, '/');
        if (dim.size == rest.size)
            return kiln_fail(call, "%s has no / after its dimension", kiln_show(call, piece));
        kiln_write_string(&out, dim);
        if (pieces.has_more)
            kiln_write_byte(&out, ',');
    }
    return kiln_return(call, kiln_buffer_string(&out));
}

const kiln_function kiln_fn_get_all_ypaths = {
    .name = "get_all_ypaths",
    .brickhouse = {"brickhouse.udf.xunit.GetAllYPathsUDF"},
    .doc = "Gives the dimensions in an XUnit's text, joined by commas. `/G` gives empty text. A "
           "piece with no `/` after its dimension is an error; nothing else is checked.",
    .forms = {{"(xunit text) -> string", .scalar = get_all_ypaths}},
    .examples = {{"get_all_ypaths('/age/bucket=18-24,/geo/country=US')", .gives = "'age,geo'"},
                 {"get_all_ypaths('/geo')", .fails = "has no / after its dimension"}},
};
