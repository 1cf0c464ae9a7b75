#include "kiln.h"

kiln_status kiln_gather_all(kiln_call *call, const kiln_value *arg) {
    return kiln_append_all(call, &call->group.list, arg[0]);
}

kiln_status kiln_gather_distinct(kiln_call *call, const kiln_value *arg) {
    return kiln_add_all(call, &call->group.list, arg[0]);
}

kiln_status kiln_gather_entries(kiln_call *call, const kiln_value *arg) {
    return kiln_put_all(call, &call->group.dict, arg[0]);
}
