#include "kiln.h"
#include "library/xunit/pieces.h"

static kiln_status get_ypath(kiln_call *call, const kiln_value *arg) {
    kiln_pieces pieces = kiln_pieces_of(arg[1], ',');
    for (kiln_value piece; kiln_take_piece(&pieces, &piece);) {
        if (kiln_has_prefix(piece, arg[0]))
            return kiln_return(call, piece);
    }
    return KILN_OK;
}

const kiln_function kiln_fn_get_ypath = {
    .name = "get_ypath",
    .brickhouse = {"brickhouse.udf.xunit.GetYPathUDF"},
    .doc = "Gives the first comma-separated piece of an XUnit's text that starts with `prefix`, or "
           "NULL. Include the leading `/`, and mind that `/age` also matches `/agent`.",
    .forms = {{"(prefix text, xunit text) -> string", .scalar = get_ypath}},
    .examples = {{"get_ypath('/geo', '/age/bucket=18-24,/geo/country=US')",
                  .gives = "'/geo/country=US'"}},
};
