/* Matching host names against the Public Suffix List. */
#ifndef KILN_URL_PUBLIC_SUFFIX_H
#define KILN_URL_PUBLIC_SUFFIX_H

#include "kiln.h"

/* Maps each rule's name, and each ending of one, to what the list says about it. */
KILN_CHECKED kiln_status index_public_suffixes(kiln_call *call, kiln_dict *index);

/* The public suffix of a lower-case host with no empty label, and one label more; or NULL. */
kiln_value registered_domain(kiln_call *call, const kiln_dict *index, kiln_value host);

#endif
