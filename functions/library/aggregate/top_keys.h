/* The keys of a group that have the best values. */
#ifndef KILN_LIBRARY_TOP_KEYS_H
#define KILN_LIBRARY_TOP_KEYS_H

#include "library/array/extreme.h"

/* A form's `prepare`, which says which values are best. The last argument is the number of keys. */
kiln_status kiln_prefer_greatest(kiln_call *call, const kiln_value *arg);
kiln_status kiln_prefer_least(kiln_call *call, const kiln_value *arg);

/* A form's `step`: for a key and its value, or for a map of them. */
kiln_status kiln_offer_key(kiln_call *call, const kiln_value *arg);
kiln_status kiln_offer_entries(kiln_call *call, const kiln_value *arg);

/* An order of entries. Among equal values the smaller key wins. */
int kiln_greatest_value_first(const kiln_value *a, const kiln_value *b);

kiln_status kiln_merge_top_keys(kiln_call *call, const kiln_value *state);
kiln_status kiln_save_top_keys(kiln_call *call);
kiln_status kiln_finish_top_keys(kiln_call *call, const kiln_value *state);

/* The rest of a form. The state carries `n`, which may be a column; `top` is best first. */
#define KILN_TOP_KEYS                                                                              \
    .state = "struct<n:int,top:map<K,N>>", .site_size = sizeof(kiln_extreme),                      \
    .merge = kiln_merge_top_keys, .save = kiln_save_top_keys, .finish = kiln_finish_top_keys

#endif
