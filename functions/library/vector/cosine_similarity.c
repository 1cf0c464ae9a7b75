#include "kiln.h"

#include <float.h>
#include <math.h>

/* A power of two that brings the vector near 1, so that no square overflows or vanishes. */
static double scale_for(kiln_value vector) {
    double largest = DBL_MIN;
    for (uint32_t i = 0; i < vector.count; i++) {
        double size = fabs(kiln_item(vector, i).real);
        largest = size > largest ? size : largest;
    }
    return isinf(largest) ? 1 : ldexp(1, -ilogb(largest));
}

static kiln_status cosine_similarity(kiln_call *call, const kiln_value *arg) {
    if (arg[0].count != arg[1].count)
        return kiln_fail(call, "a and b must be equally long, but have %u and %u elements",
                         arg[0].count, arg[1].count);
    double scale_a = scale_for(arg[0]);
    double scale_b = scale_for(arg[1]);
    double product = 0;
    double squares_a = 0;
    double squares_b = 0;
    for (uint32_t i = 0; i < arg[0].count; i++) {
        if (kiln_is_null(kiln_item(arg[0], i)) || kiln_is_null(kiln_item(arg[1], i)))
            return kiln_return(call, kiln_null());
        double a = kiln_item(arg[0], i).real * scale_a;
        double b = kiln_item(arg[1], i).real * scale_b;
        product += a * b;
        squares_a += a * a;
        squares_b += b * b;
    }
    if (squares_a == 0 || squares_b == 0)
        return kiln_return(call, kiln_null());
    double cosine = product / sqrt(squares_a * squares_b);
    /* Rounding can take it just past 1, where acos has no answer. */
    return kiln_return(call, kiln_double(fabs(cosine) > 1 ? copysign(1, cosine) : cosine));
}

const kiln_function kiln_fn_cosine_similarity = {
    .name = "cosine_similarity",
    .doc = "The cosine of the angle between two vectors, from -1 to 1. It is NULL if one is empty, "
           "is all zeros or has a NULL element. Unequal lengths are an error.",
    .forms = {{"(a array<double>, b array<double>) -> double", .scalar = cosine_similarity}},
    .examples = {{"cosine_similarity(array(3, 4), array(4, 3))", .gives = "0.96"},
                 {"cosine_similarity(array(0, 0), array(1, 2))", .gives = "NULL"}},
};
