/* Runs of neighbouring rows that have the same key. */
#ifndef KILN_LIBRARY_RUN_H
#define KILN_LIBRARY_RUN_H

#include "kiln.h"

/* Moves on to a row with `key`. A NULL key continues no run. */
KILN_CHECKED static inline kiln_status kiln_follow_run(kiln_call *call, kiln_kept *last_key,
                                                       kiln_value key, bool *continues) {
    *continues = !kiln_is_null(key) && kiln_equal(key, last_key->value);
    return *continues ? KILN_OK : kiln_keep(call, last_key, key);
}

#endif
