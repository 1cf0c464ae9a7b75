#include "library/xunit/struct_fields.h"
#include "library/xunit/xunit.h"

/* Layouts hold the places of fields. */
typedef struct ypath_layout {
    int dim, attributes, name, value;
} ypath_layout;

typedef struct layouts {
    int is_global, ypaths;
    ypath_layout in_xunit;
    ypath_layout alone;
} layouts;

typedef enum text_rule { TEXT_OR_STRUCT, STRUCT_ONLY } text_rule;

static bool lay_out_ypath(const kiln_type *type, ypath_layout *layout) {
    const kiln_type *attribute = kiln_locate_array(type, "attributes", &layout->attributes);
    return attribute != NULL && kiln_locate_field(type, "dim", KILN_STRING, &layout->dim) &&
           kiln_locate_field(attribute, "attribute_name", KILN_STRING, &layout->name) &&
           kiln_locate_field(attribute, "attribute_value", KILN_STRING, &layout->value);
}

static bool lay_out_xunit(const kiln_type *type, layouts *layout) {
    const kiln_type *ypath = kiln_locate_array(type, "ypaths", &layout->ypaths);
    return ypath != NULL && lay_out_ypath(ypath, &layout->in_xunit) &&
           kiln_locate_field(type, "is_global", KILN_BOOLEAN, &layout->is_global);
}

static kiln_status start_layouts(kiln_call *call) {
    call->site = kiln_allocate_zeros(call, 1, sizeof(layouts));
    return call->site == NULL ? KILN_FAILED : KILN_OK;
}

static kiln_status accept_xunit(kiln_call *call, text_rule rule) {
    const kiln_type *type = call->types[0];
    if ((rule == TEXT_OR_STRUCT && kiln_kind_is_string(type->kind)) ||
        lay_out_xunit(type, call->site))
        return KILN_OK;
    return kiln_fail(call, "argument 1 cannot be %.200s; an XUnit here is %s" KILN_XUNIT_TYPE,
                     kiln_type_name(call, type), rule == TEXT_OR_STRUCT ? "a string or " : "");
}

/* `type` is that of the argument, or of its elements. */
static kiln_status accept_ypath(kiln_call *call, int argument, const kiln_type *type,
                                text_rule rule) {
    layouts *layout = call->site;
    if ((rule == TEXT_OR_STRUCT && kiln_kind_is_string(type->kind)) ||
        lay_out_ypath(type, &layout->alone))
        return KILN_OK;
    return kiln_fail(call, "argument %d cannot be %.200s; a YPath here is %s" KILN_YPATH_TYPE,
                     argument + 1, kiln_type_name(call, call->types[argument]),
                     rule == TEXT_OR_STRUCT ? "a string or " : "");
}

kiln_status kiln_prepare_xunit(kiln_call *call, const kiln_value *arg) {
    (void)arg;
    KILN_TRY(start_layouts(call));
    return accept_xunit(call, TEXT_OR_STRUCT);
}

kiln_status kiln_prepare_xunit_and_ypath(kiln_call *call, const kiln_value *arg) {
    KILN_TRY(kiln_prepare_xunit(call, arg));
    return accept_ypath(call, 1, call->types[1], TEXT_OR_STRUCT);
}

kiln_status kiln_prepare_ypath_array(kiln_call *call, const kiln_value *arg) {
    (void)arg;
    KILN_TRY(start_layouts(call));
    return accept_ypath(call, 0, kiln_element_type(call->types[0]), TEXT_OR_STRUCT);
}

kiln_status kiln_prepare_xunit_struct(kiln_call *call, const kiln_value *arg) {
    (void)arg;
    KILN_TRY(start_layouts(call));
    return accept_xunit(call, STRUCT_ONLY);
}

kiln_status kiln_prepare_ypath_struct(kiln_call *call, const kiln_value *arg) {
    (void)arg;
    KILN_TRY(start_layouts(call));
    return accept_ypath(call, 0, call->types[0], STRUCT_ONLY);
}

static kiln_status read_ypath_struct(kiln_call *call, const ypath_layout *layout, kiln_value given,
                                     kiln_ypath *ypath) {
    kiln_value attributes = kiln_item(given, layout->attributes);
    ypath->dim = kiln_item(given, layout->dim);
    if (kiln_is_null(ypath->dim) || kiln_is_null(attributes))
        return kiln_fail(call, "a YPath, its dim or its attributes are NULL");
    kiln_value *pairs = kiln_allocate(call, attributes.count, 2 * sizeof *pairs);
    if (pairs == NULL)
        return KILN_FAILED;
    for (int64_t i = 0; i < attributes.count; i++) {
        pairs[2 * i] = kiln_item(kiln_item(attributes, i), layout->name);
        pairs[2 * i + 1] = kiln_item(kiln_item(attributes, i), layout->value);
        if (kiln_is_null(pairs[2 * i]))
            return kiln_fail(call, "an attribute of %s or its name is NULL",
                             kiln_show(call, ypath->dim));
    }
    ypath->attributes = kiln_array(pairs, 2 * (size_t)attributes.count);
    return KILN_OK;
}

kiln_status kiln_read_ypath(kiln_call *call, kiln_value given, kiln_ypath *ypath) {
    const layouts *layout = call->site;
    if (given.kind == KILN_STRING)
        return kiln_parse_ypath(call, given, ypath);
    return read_ypath_struct(call, &layout->alone, given, ypath);
}

kiln_status kiln_read_xunit(kiln_call *call, kiln_value given, kiln_xunit *xunit) {
    if (given.kind == KILN_STRING)
        return kiln_parse_xunit(call, given, xunit);
    const layouts *layout = call->site;
    kiln_value is_global = kiln_item(given, layout->is_global);
    kiln_value ypaths = kiln_item(given, layout->ypaths);
    if (kiln_is_null(is_global) || (!is_global.boolean && kiln_is_null(ypaths)))
        return kiln_fail(call, "an XUnit's is_global or ypaths is NULL");
    xunit->count = is_global.boolean ? 0 : ypaths.count;
    xunit->ypaths = kiln_allocate(call, xunit->count, sizeof(kiln_ypath));
    if (xunit->ypaths == NULL)
        return KILN_FAILED;
    for (int64_t i = 0; i < (int64_t)xunit->count; i++)
        KILN_TRY(
            read_ypath_struct(call, &layout->in_xunit, kiln_item(ypaths, i), &xunit->ypaths[i]));
    return KILN_OK;
}
