#include "library/xunit/xunit.h"

static kiln_status make_ypath_struct(kiln_call *call, kiln_ypath ypath, kiln_value *made) {
    int64_t count = ypath.attributes.count / 2;
    kiln_value *attributes = kiln_allocate(call, count, sizeof *attributes);
    if (attributes == NULL)
        return KILN_FAILED;
    for (int64_t i = 0; i < count; i++) {
        kiln_value pair[] = {kiln_item(ypath.attributes, 2 * i),
                             kiln_item(ypath.attributes, 2 * i + 1)};
        KILN_TRY(kiln_struct(call, pair, 2, &attributes[i]));
    }
    return kiln_struct(call, (kiln_value[]){ypath.dim, kiln_array(attributes, count)}, 2, made);
}

kiln_status kiln_return_ypath(kiln_call *call, kiln_ypath ypath) {
    kiln_value made = kiln_null();
    KILN_TRY(make_ypath_struct(call, ypath, &made));
    return kiln_return(call, made);
}

kiln_status kiln_return_xunit(kiln_call *call, kiln_xunit xunit) {
    kiln_value *ypaths = kiln_allocate(call, xunit.count, sizeof *ypaths);
    if (ypaths == NULL)
        return KILN_FAILED;
    for (size_t i = 0; i < xunit.count; i++)
        KILN_TRY(make_ypath_struct(call, xunit.ypaths[i], &ypaths[i]));
    kiln_value fields[] = {kiln_boolean(xunit.count == 0), kiln_array(ypaths, xunit.count)};
    kiln_value made = kiln_null();
    KILN_TRY(kiln_struct(call, fields, 2, &made));
    return kiln_return(call, made);
}

static void write_nullable(kiln_buffer *out, kiln_value text) {
    kiln_write_string(out, kiln_is_null(text) ? kiln_c_string("null") : text);
}

void kiln_write_attribute_name(kiln_buffer *out, kiln_value name) {
    kiln_write_byte(out, '/');
    write_nullable(out, name);
    kiln_write_byte(out, '=');
}

void kiln_write_ypath(kiln_buffer *out, kiln_ypath ypath) {
    kiln_write_byte(out, '/');
    kiln_write_string(out, ypath.dim);
    for (int64_t i = 0; i < ypath.attributes.count; i += 2) {
        kiln_write_attribute_name(out, kiln_item(ypath.attributes, i));
        write_nullable(out, kiln_item(ypath.attributes, i + 1));
    }
}
