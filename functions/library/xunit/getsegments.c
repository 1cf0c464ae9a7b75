#include "kiln.h"
#include "library/xunit/pieces.h"

static bool is_named(kiln_value dim, const char *name) {
    return dim.size == strlen(name) && memcmp(dim.bytes, name, dim.size) == 0;
}

/*
 * `rest` starts with a slash. Only a comma before a slash ends a YPath here, and that slash starts
 * the next one unless another follows it.
 */
static kiln_value take_ypath(kiln_value *rest) {
    size_t size = kiln_before_byte(*rest, ',').size;
    while (size < rest->size && (size + 1 == rest->size || rest->bytes[size + 1] != '/'))
        size += 1 + kiln_before_byte(kiln_slice(*rest, size + 1, SIZE_MAX), ',').size;
    kiln_value ypath = kiln_slice(*rest, 0, size);
    kiln_skip_bytes(rest, size + 1);
    if (rest->size > 1 && rest->bytes[1] == '/')
        kiln_skip_bytes(rest, 1);
    return ypath;
}

static kiln_status getsegments(kiln_call *call, const kiln_value *arg) {
    kiln_value text = arg[0];
    if (text.size == 0 || text.bytes[0] != '/') {
        kiln_buffer slashed = kiln_new_buffer(call);
        kiln_write_byte(&slashed, '/');
        kiln_write_string(&slashed, text);
        text = kiln_buffer_string(&slashed);
    }

    kiln_value event = kiln_null();
    kiln_list segments = {0};
    while (text.size > 0) {
        kiln_value ypath = take_ypath(&text);
        kiln_pieces parts = kiln_pieces_of(kiln_slice(ypath, 1, SIZE_MAX), '/');
        kiln_value dim;
        kiln_value attribute;
        if (!kiln_take_piece(&parts, &dim))
            continue;
        if (is_named(dim, "event") || is_named(dim, "ab")) {
            event = ypath;
        } else if (kiln_take_piece(&parts, &attribute)) {
            size_t size = 1 + dim.size;
            if (is_named(dim, "custom"))
                size += 1 + kiln_before_byte(attribute, '=').size;
            KILN_TRY(kiln_append(call, &segments, kiln_slice(ypath, 0, size)));
        }
    }
    if (kiln_is_null(event) || segments.count == 0)
        return KILN_OK;
    kiln_value result = kiln_null();
    KILN_TRY(kiln_struct(call, (kiln_value[]){event, kiln_list_value(&segments)}, 2, &result));
    return kiln_return(call, result);
}

const kiln_function kiln_fn_getsegments = {
    .name = "getsegments",
    .brickhouse = {"brickhouse.udf.xunit.GetYPathSegmentsUDF"},
    .doc = "Separates the event in an XUnit's text from the dimensions that segment it. `ypath` is "
           "the last YPath of the dimension `event` or `ab`. `segments` has `/` and the dimension "
           "for each other YPath with an attribute, or `/custom/` and the first attribute's name "
           "for the dimension `custom`. It is NULL unless there are both.",
    .forms = {{"(xunit string) -> struct<ypath:string,segments:array<string>>",
               .scalar = getsegments}},
    .examples = {{"getsegments('/geo/country=US,/custom/tier=gold,/event/name=buy')",
                  .gives = "{ypath: '/event/name=buy', segments: ['/geo', '/custom/tier']}"},
                 {"getsegments('/geo/country=US')", .gives = "NULL"}},
};
