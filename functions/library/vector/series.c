#include "library/vector/series.h"

kiln_status kiln_read_series(kiln_call *call, kiln_value *xs) {
    if (kiln_element_type(call->types[0])->kind != KILN_STRING)
        return KILN_OK;
    kiln_list series = {0};
    KILN_TRY(kiln_list_reserve(call, &series, xs->count));
    for (uint32_t i = 0; i < xs->count; i++) {
        kiln_value text = kiln_item(*xs, i);
        double real = 0;
        if (kiln_is_null(text))
            KILN_TRY(kiln_append(call, &series, text));
        else if (kiln_parse_double(text, &real))
            KILN_TRY(kiln_append(call, &series, kiln_double(real)));
    }
    *xs = kiln_list_value(&series);
    return KILN_OK;
}
