/* Dunning's t-digest. docs/stored-formats.md has the layout of its bytes. */
#ifndef KILN_LIBRARY_DIGEST_H
#define KILN_LIBRARY_DIGEST_H

#include "kiln.h"

/* A digest is a list that has these three values for each centroid. */
enum { KILN_MEAN, KILN_WEIGHT, KILN_IS_MIXED, KILN_CENTROID_WIDTH };

KILN_CHECKED kiln_status kiln_add_centroid(kiln_call *call, kiln_list *digest, double mean,
                                           double weight, bool is_mixed);

/* Appends the centroids of a stored digest, of which there is at least one. */
KILN_CHECKED kiln_status kiln_read_digest(kiln_call *call, kiln_value bytes, kiln_list *digest);

/* The centroids must be in order. */
kiln_value kiln_write_digest(kiln_call *call, const kiln_list *digest);

/* These two work on the group's list. */
kiln_status kiln_merge_digest(kiln_call *call, const kiln_value *arg);
kiln_status kiln_save_digest(kiln_call *call);

double kiln_digest_quantile(const kiln_list *digest, double p);

#endif
