#include "library/array/zip.h"

kiln_status kiln_zipped_type(kiln_call *call, const kiln_member *leading, const kiln_type **type) {
    kiln_member *fields = kiln_allocate(call, (size_t)call->argc + 1, sizeof *fields);
    if (fields == NULL)
        return KILN_FAILED;
    kiln_type shape = {.kind = KILN_STRUCT, .members = fields};
    if (leading != NULL)
        fields[shape.count++] = *leading;
    for (int i = 0; i < call->argc; i++) {
        kiln_buffer name = kiln_new_buffer(call);
        kiln_write_c_string(&name, "col");
        kiln_write_integer(&name, i + 1);
        fields[shape.count++] =
            (kiln_member){kiln_buffer_c_string(&name), kiln_element_type(call->types[i])};
    }
    return kiln_make_type(call, shape, type);
}

uint32_t kiln_zipped_count(const kiln_call *call, const kiln_value *arg) {
    uint32_t longest = 0;
    for (int i = 0; i < call->argc; i++)
        longest = arg[i].count > longest ? arg[i].count : longest;
    return longest;
}

void kiln_zip_at(const kiln_call *call, const kiln_value *arg, uint32_t index, kiln_value *cells) {
    for (int i = 0; i < call->argc; i++)
        cells[i] = kiln_item(arg[i], index);
}
