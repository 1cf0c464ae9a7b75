#include "library/array/padding.h"

kiln_status kiln_return_padded(kiln_call *call, kiln_value array, int64_t count,
                               kiln_value filler) {
    if (count < 0)
        return kiln_fail(call, "n must not be negative, but is %s",
                         kiln_show(call, kiln_integer(count)));
    if (count <= array.count)
        return kiln_return(call, kiln_slice(array, 0, (size_t)count));

    kiln_list padded = {0};
    KILN_TRY(kiln_list_reserve(call, &padded, (size_t)count));
    KILN_TRY(kiln_append_all(call, &padded, array));
    while (padded.count < count)
        KILN_TRY(kiln_append(call, &padded, filler));
    return kiln_return(call, kiln_list_value(&padded));
}

kiln_status kiln_first_elements(kiln_call *call, const kiln_value *arg) {
    return kiln_return_padded(call, arg[0], arg[1].integer, kiln_null());
}
