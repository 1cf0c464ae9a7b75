#ifndef KILN_LIBRARY_EXTREME_H
#define KILN_LIBRARY_EXTREME_H

#include "kiln.h"

typedef enum kiln_extreme { KILN_LEAST = -1, KILN_GREATEST = 1 } kiln_extreme;

/* The least or greatest non-NULL element; NULL if there is none. */
static inline kiln_value kiln_extreme_element(kiln_value array, kiln_extreme wanted) {
    kiln_value best = kiln_null();
    for (uint32_t i = 0; i < array.count; i++) {
        kiln_value item = kiln_item(array, i);
        if (!kiln_is_null(item) && (kiln_is_null(best) || wanted * kiln_compare(item, best) > 0))
            best = item;
    }
    return best;
}

#endif
