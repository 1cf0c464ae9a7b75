#ifndef KILN_LIBRARY_REMOVAL_H
#define KILN_LIBRARY_REMOVAL_H

#include "kiln.h"

/* Returns the elements of `array` that do not equal `unwanted`, which may be NULL. */
static inline kiln_status kiln_return_without(kiln_call *call, kiln_value array,
                                              kiln_value unwanted) {
    kiln_list kept = {0};
    KILN_TRY(kiln_list_reserve(call, &kept, array.count));
    for (uint32_t i = 0; i < array.count; i++) {
        kiln_value item = kiln_item(array, i);
        if (!kiln_equal(item, unwanted))
            KILN_TRY(kiln_append(call, &kept, item));
    }
    return kiln_return(call, kiln_list_value(&kept));
}

#endif
