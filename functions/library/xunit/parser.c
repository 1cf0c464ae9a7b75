#include "library/xunit/pieces.h"
#include "library/xunit/xunit.h"

/* They bound what a text can hold, so that memory is taken once. */
enum { SHORTEST_ATTRIBUTE = sizeof "/a=b" - 1, SHORTEST_YPATH = sizeof "//a=b" - 1 };

/* Each split_ function gives what is wrong, or a null pointer. Without `room` it only checks. */

static const char *split_ypath(kiln_value text, kiln_value *room, kiln_ypath *ypath) {
    if (!kiln_take_byte(&text, '/'))
        return "a YPath must start with /";
    kiln_pieces parts = kiln_pieces_of(text, '/');
    if (!kiln_take_piece(&parts, &ypath->dim) || !parts.has_more)
        return "a YPath must have a dimension and an attribute, as in /geo/country=US";
    size_t count = 0;
    for (kiln_value attribute; kiln_take_piece(&parts, &attribute); count += 2) {
        kiln_pieces sides = kiln_pieces_of(attribute, '=');
        kiln_value name;
        kiln_value value;
        if (!kiln_take_piece(&sides, &name) || !kiln_take_piece(&sides, &value) || sides.has_more ||
            name.size == 0)
            return "an attribute must be name=value";
        if (room != NULL) {
            room[count] = name;
            room[count + 1] = value;
        }
    }
    ypath->attributes = kiln_array(room, count);
    return NULL;
}

static const char *split_xunit(kiln_value text, kiln_value *room, kiln_xunit *xunit) {
    if (kiln_is_global_text(text))
        return NULL;
    kiln_pieces pieces = kiln_pieces_of(text, ',');
    for (kiln_value piece; kiln_take_piece(&pieces, &piece); xunit->count++) {
        kiln_ypath ypath;
        const char *fault = split_ypath(piece, room, &ypath);
        if (fault != NULL)
            return fault;
        if (room != NULL) {
            xunit->ypaths[xunit->count] = ypath;
            room += ypath.attributes.count;
        }
    }
    return xunit->count == 0 ? "it has no YPath" : NULL;
}

static kiln_value *room_for_attributes(kiln_call *call, kiln_value text) {
    return kiln_allocate(call, text.size / SHORTEST_ATTRIBUTE, 2 * sizeof(kiln_value));
}

bool kiln_is_xunit_text(kiln_value text) {
    return split_xunit(text, NULL, &(kiln_xunit){0}) == NULL;
}

kiln_status kiln_parse_xunit(kiln_call *call, kiln_value text, kiln_xunit *xunit) {
    kiln_value *room = room_for_attributes(call, text);
    *xunit =
        (kiln_xunit){.ypaths = kiln_allocate(call, text.size / SHORTEST_YPATH, sizeof(kiln_ypath))};
    if (room == NULL || xunit->ypaths == NULL)
        return KILN_FAILED;
    const char *fault = split_xunit(text, room, xunit);
    if (fault != NULL)
        return kiln_fail(call, "%s is not an XUnit: %s", kiln_show(call, text), fault);
    return KILN_OK;
}

kiln_status kiln_parse_ypath(kiln_call *call, kiln_value text, kiln_ypath *ypath) {
    kiln_value *room = room_for_attributes(call, text);
    if (room == NULL)
        return KILN_FAILED;
    const char *fault = split_ypath(text, room, ypath);
    if (fault != NULL)
        return kiln_fail(call, "%s is not a YPath: %s", kiln_show(call, text), fault);
    return KILN_OK;
}
