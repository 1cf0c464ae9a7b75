/* The keys of a group that have the best values. The state is a map, best first. */
#ifndef KILN_LIBRARY_TOP_KEYS_H
#define KILN_LIBRARY_TOP_KEYS_H

#include "kiln.h"

/* A form's `site`. */
typedef struct kiln_top_keys {
    int direction; /* 1 if greater values are better, and -1 if smaller ones are */
    size_t limit;
} kiln_top_keys;

/* A form's `prepare`. The last argument is the number of keys. */
kiln_status kiln_prepare_top_keys(kiln_call *call, const kiln_value *arg, int direction);

/* Offers the key `arg[0]` with the value `arg[1]`. */
kiln_status kiln_offer_key(kiln_call *call, const kiln_value *arg);

/* Offers the entries of the map `arg[0]`. */
kiln_status kiln_offer_entries(kiln_call *call, const kiln_value *arg);

kiln_status kiln_merge_top_keys(kiln_call *call, const kiln_value *state);
kiln_status kiln_save_top_keys(kiln_call *call);

#endif
