#include "kiln.h"
#include "library/xunit/pieces.h"

/* What follows the dimension in the first matching piece that has an = there, or NULL. */
static kiln_value find_attributes(kiln_value prefix, kiln_value xunit) {
    kiln_pieces pieces = kiln_pieces_of(xunit, ',');
    for (kiln_value piece; kiln_take_piece(&pieces, &piece);) {
        if (!kiln_take_byte(&piece, '/') || !kiln_has_prefix(piece, prefix))
            continue;
        kiln_value tail = kiln_after_byte(piece, '/');
        if (kiln_is_null(tail))
            tail = piece;
        if (!kiln_is_null(kiln_after_byte(tail, '=')))
            return tail;
    }
    return kiln_null();
}

/* A value may hold slashes: only the last one before the next = ends it. */
static kiln_value first_value(kiln_value attributes) {
    kiln_value rest = kiln_after_byte(attributes, '=');
    kiln_value value = kiln_before_byte(rest, '=');
    if (value.size == rest.size)
        return value;
    for (size_t size = value.size; size-- > 0;) {
        if (value.bytes[size] == '/')
            return kiln_slice(value, 0, size);
    }
    return value;
}

static void write_all_values(kiln_buffer *out, kiln_value attributes) {
    kiln_pieces parts = kiln_pieces_of(attributes, '/');
    for (kiln_value part; kiln_take_piece(&parts, &part);) {
        kiln_value value = kiln_before_byte(kiln_after_byte(part, '='), '=');
        if (value.size > 0 && out->size > 0)
            kiln_write_c_string(out, " > ");
        kiln_write_string(out, value);
    }
}

static kiln_status get_ypath_value(kiln_call *call, const kiln_value *arg) {
    kiln_value attributes = find_attributes(arg[0], arg[1]);
    if (kiln_is_null(attributes))
        return KILN_OK;
    kiln_buffer out = kiln_new_buffer(call);
    if (kiln_equal(arg[0], kiln_c_string("category")))
        write_all_values(&out, attributes);
    else
        kiln_write_string(&out, first_value(attributes));
    for (size_t i = 0; i < out.size; i++) {
        if (out.bytes[i] == '_')
            out.bytes[i] = ',';
    }
    return out.size == 0 ? KILN_OK : kiln_return(call, kiln_buffer_string(&out));
}

const kiln_function kiln_fn_get_ypath_value = {
    .name = "get_ypath_value",
    .brickhouse = {"brickhouse.udf.xunit.GetYPathValueUDF"},
    .doc = "Gives the first attribute's value from the first YPath in an XUnit's text that starts "
           "with `/` and `prefix`. For the prefix `category` it gives all the values, joined by ` "
           "> `. Each `_` becomes a comma. It is NULL if there is no such YPath with an attribute, "
           "or the value is empty.",
    .forms = {{"(prefix text, xunit text) -> string", .scalar = get_ypath_value}},
    .examples = {{"get_ypath_value('geo', '/age/bucket=18-24,/geo/country=US/state=CA')",
                  .gives = "'US'"},
                 {"get_ypath_value('category', '/category/top=Home_ Garden/sub=Tools')",
                  .gives = "'Home, Garden > Tools'"}},
};
