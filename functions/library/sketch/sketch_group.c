#include "library/sketch/sketch_group.h"

static kiln_sketch *sketch_of(kiln_call *call) {
    kiln_sketch *sketch = call->group.work;
    sketch->k = kiln_sketch_size(call);
    return sketch;
}

kiln_status kiln_group_item(kiln_call *call, const kiln_value *arg) {
    return kiln_sketch_add(call, sketch_of(call), arg[0]);
}

kiln_status kiln_group_items(kiln_call *call, const kiln_value *arg) {
    return kiln_sketch_add_all(call, sketch_of(call), arg[0]);
}

kiln_status kiln_group_hashes(kiln_call *call, const kiln_value *arg) {
    return kiln_sketch_add_hashes(call, sketch_of(call), arg[0]);
}

kiln_status kiln_group_packed(kiln_call *call, const kiln_value *state) {
    return kiln_sketch_add_packed(call, sketch_of(call), *state, kiln_null());
}

kiln_status kiln_save_packed(kiln_call *call) {
    kiln_value packed;
    KILN_TRY(kiln_pack_sketch(call, sketch_of(call), &packed));
    return kiln_return(call, packed);
}

kiln_status kiln_save_hashes(kiln_call *call) {
    kiln_value hashes;
    KILN_TRY(kiln_sketch_hashes(call, sketch_of(call), &hashes));
    return kiln_return(call, hashes);
}

kiln_status kiln_finish_packed(kiln_call *call, const kiln_value *state) {
    return kiln_return(call, kiln_item(*state, KILN_PACKED_STRINGS));
}
