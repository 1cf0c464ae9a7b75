/*
 * Sums that neither round nor overflow until they are read, so the order of their terms cannot
 * show. A sum is a binary value that starts as NULL and is changed in place. Its terms must all be
 * of one type.
 */
#ifndef KILN_LIBRARY_EXACT_SUM_H
#define KILN_LIBRARY_EXACT_SUM_H

#include "kiln.h"

/* A NULL `number` counts as 0. */
KILN_CHECKED kiln_status kiln_add_to_sum(kiln_call *call, kiln_value *sum, kiln_value number);
KILN_CHECKED kiln_status kiln_merge_sums(kiln_call *call, kiln_value *sum, kiln_value other);

/* The nearest double to a sum of floats or doubles. */
double kiln_real_total(kiln_value sum);

/* A sum of integers, or of decimals without their point. False if it passes 127 bits. */
bool kiln_whole_total(kiln_value sum, kiln_int128 *total);

#endif
