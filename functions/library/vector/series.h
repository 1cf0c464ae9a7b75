/* A series is an array of doubles, some of which may be NULL. */
#ifndef KILN_LIBRARY_SERIES_H
#define KILN_LIBRARY_SERIES_H

#include "kiln.h"

/* Makes a series of `*xs`, the first argument, if it holds strings. Unreadable ones are removed. */
KILN_CHECKED kiln_status kiln_read_series(kiln_call *call, kiln_value *xs);

#endif
