#ifndef KILN_STREAM_PROGRAM_BUNDLE_H
#define KILN_STREAM_PROGRAM_BUNDLE_H

#include "core/expression.h"

typedef struct stream_bundle {
    kiln_offer offer;
    kiln_value plugin; /* empty if there is none for this platform */
    size_t own_count;
} stream_bundle;

/* Reads this program's appendix. Without one it fails, and so offers nothing. */
KILN_CHECKED kiln_status stream_open_bundle(kiln_call *call, stream_bundle *bundle);

/* If this fails, the team's own functions leave the offer and the others still work. */
KILN_CHECKED kiln_status stream_load_own_functions(kiln_call *call, stream_bundle *bundle);

#endif
