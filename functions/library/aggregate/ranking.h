/* Orders that leave no tie to the order of rows, and groups that are lists of (x, k) pairs. */
#ifndef KILN_LIBRARY_RANKING_H
#define KILN_LIBRARY_RANKING_H

#include "library/array/extreme.h"

/* Orders equal values that a user can tell apart: 0.0 and -0.0, or a map's entries reordered. */
int kiln_compare_spellings(kiln_value a, kiln_value b);

/* As kiln_entry, but of several equal keys the dict keeps the same one in any order of rows. */
KILN_CHECKED kiln_status kiln_settled_entry(kiln_call *call, kiln_dict *dict, kiln_value key,
                                            kiln_value **value);

/* A pair is a struct of these. */
enum { KILN_PAIR_X, KILN_PAIR_K, KILN_PAIR_FIELDS };

/* Negative if `a` has the `first` sort of k, or the same k and a smaller x. NULLs come last. */
int kiln_rank(kiln_extreme first, const kiln_value *a, const kiln_value *b);

/* The same as orders of pairs. */
int kiln_least_k_first(const kiln_value *a, const kiln_value *b);
int kiln_greatest_k_first(const kiln_value *a, const kiln_value *b);

/* A `step` that appends its first two arguments to the group's list, as a pair. */
kiln_status kiln_gather_pair(kiln_call *call, const kiln_value *arg);

/* Returns the x of each pair in the group's list, or NULL if it is empty. */
kiln_status kiln_return_xs(kiln_call *call);

#define KILN_PAIRS .state = "array<struct<x:T,k:U>>", .merge = kiln_gather_all

#endif
