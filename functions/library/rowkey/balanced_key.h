/* Row keys that start with the region that they hash to. */
#ifndef KILN_ROWKEY_BALANCED_KEY_H
#define KILN_ROWKEY_BALANCED_KEY_H

#include "kiln.h"

/* Returns the key `arg[0]` behind its remainder by `arg[1]`, in at least `width` hex digits. */
kiln_status return_balanced_key(kiln_call *call, const kiln_value *arg, int width);

#endif
