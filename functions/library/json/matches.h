/* Every value that a path matches. */
#ifndef KILN_JSON_MATCHES_H
#define KILN_JSON_MATCHES_H

#include "library/json/outline.h"

/* Appends their JSON text in RFC 9535's order, with members in document order. */
KILN_CHECKED kiln_status json_list_matches(kiln_call *call, const json_outline *outline,
                                           const json_path *path, kiln_list *matches);

#endif
