/* A vector is an array of numbers, or a map to numbers in which NULL is the same as no entry. */
#ifndef KILN_LIBRARY_VECTOR_H
#define KILN_LIBRARY_VECTOR_H

#include "kiln.h"

typedef enum kiln_operation { KILN_ADD, KILN_MULTIPLY, KILN_DIVIDE } kiln_operation;

/* A plain number stands for a vector that has it in every place. */
static inline kiln_value kiln_number_at(kiln_value vector, uint32_t place) {
    if (vector.kind == KILN_ARRAY)
        return kiln_item(vector, place);
    return vector.kind == KILN_MAP ? kiln_value_at(vector, place) : vector;
}

/* NULL reads as 0. */
static inline double kiln_real_of(kiln_value number) {
    return number.kind == KILN_DOUBLE ? number.real : kiln_as_double(number);
}

/* A `prepare` for two vectors: if they are maps, their key types K and Q must be the same. */
kiln_status kiln_check_vector_keys(kiln_call *call, const kiln_value *arg);

/* A `prepare` that also makes R the type of the first vector's numbers, M, unless decimal. */
kiln_status kiln_bind_vector_result(kiln_call *call, const kiln_value *arg);

/*
 * Brings the numbers of two maps that have the same key to the same place. For an addition `*a`
 * gains the keys that only `*b` has. Arrays are in line already, if their counts agree.
 */
KILN_CHECKED kiln_status kiln_align_vectors(kiln_call *call, kiln_value *a, kiln_value *b,
                                            kiln_operation operation);

/* Returns `a` with `operation` applied at each place, in the numbers of the result's type. */
kiln_status kiln_return_elementwise(kiln_call *call, kiln_value a, kiln_value b,
                                    kiln_operation operation);

/* The same for the two vectors in `arg`, once they are aligned. */
kiln_status kiln_combine_vectors(kiln_call *call, const kiln_value *arg, kiln_operation operation);

double kiln_vector_sum(kiln_value vector);

/* Of aligned vectors. */
double kiln_dot_product(kiln_value a, kiln_value b);

#endif
