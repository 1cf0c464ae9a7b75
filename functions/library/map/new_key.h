#ifndef KILN_LIBRARY_NEW_KEY_H
#define KILN_LIBRARY_NEW_KEY_H

#include "kiln.h"

/* Fails for a key that is NULL or already there. `source` names the argument that it is from. */
static inline kiln_status kiln_put_new(kiln_call *call, kiln_dict *dict, kiln_value key,
                                       kiln_value value, const char *source) {
    if (kiln_is_null(key))
        return kiln_fail(call, "%s has a NULL key", source);
    uint32_t before = dict->count;
    KILN_TRY(kiln_put(call, dict, key, value));
    if (dict->count == before)
        return kiln_fail(call, "%s repeats the key %s", source, kiln_show(call, key));
    return KILN_OK;
}

#endif
