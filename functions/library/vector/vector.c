#include "library/vector/vector.h"

kiln_status kiln_check_vector_keys(kiln_call *call, const kiln_value *arg) {
    (void)arg;
    const kiln_type *first = kiln_variable(call, 'K');
    const kiln_type *second = kiln_variable(call, 'Q');
    if (first->kind == KILN_VOID)
        return kiln_bind(call, 'K', second);
    if (second->kind == KILN_VOID || kiln_same_type(first, second))
        return KILN_OK;
    return kiln_fail(call, "the maps must have the same key type, but have %s and %s",
                     kiln_type_name(call, first), kiln_type_name(call, second));
}

kiln_status kiln_bind_vector_result(kiln_call *call, const kiln_value *arg) {
    KILN_TRY(kiln_check_vector_keys(call, arg));
    const kiln_type *number = kiln_variable(call, 'M');
    bool is_kept = number->kind != KILN_DECIMAL && number->kind != KILN_VOID;
    return kiln_bind(call, 'R', is_kept ? number : kiln_primitive_type(KILN_DOUBLE));
}

kiln_status kiln_align_vectors(kiln_call *call, kiln_value *a, kiln_value *b,
                               kiln_operation operation) {
    if (a->kind != KILN_MAP)
        return KILN_OK;
    kiln_dict places = {0};
    KILN_TRY(kiln_put_all(call, &places, *a));
    kiln_value *partners = kiln_allocate_zeros(call, (size_t)a->count + b->count, sizeof *partners);
    if (partners == NULL)
        return KILN_FAILED;
    for (uint32_t i = 0; i < b->count; i++) {
        kiln_value *number = NULL;
        if (operation == KILN_ADD)
            KILN_TRY(kiln_entry(call, &places, kiln_key_at(*b, i), &number));
        else
            number = kiln_get(&places, kiln_key_at(*b, i));
        if (number != NULL)
            partners[(number - places.pairs) / 2] = kiln_value_at(*b, i);
    }
    *a = kiln_dict_value(&places);
    *b = kiln_array(partners, places.count);
    return KILN_OK;
}

static inline double real_result(kiln_value x, kiln_value y, kiln_operation operation) {
    if (operation == KILN_ADD)
        return kiln_real_of(x) + kiln_real_of(y);
    if (operation == KILN_MULTIPLY)
        return kiln_real_of(x) * kiln_real_of(y);
    return kiln_real_of(x) / kiln_real_of(y);
}

/* False if it is NaN or does not fit a bigint. No division has an integer result. */
static bool integer_result(kiln_value x, kiln_value y, kiln_operation operation, int64_t *result) {
    if (x.kind == KILN_BIGINT && y.kind == KILN_BIGINT) {
        return operation == KILN_ADD ? !__builtin_add_overflow(x.integer, y.integer, result)
                                     : !__builtin_mul_overflow(x.integer, y.integer, result);
    }
    double real = real_result(x, y, operation);
    bool fits = real >= -0x1p63 && real < 0x1p63;
    *result = fits ? (int64_t)real : 0;
    return fits;
}

static inline kiln_status operate(kiln_call *call, kiln_value x, kiln_value y,
                                  kiln_operation operation, const kiln_type *type,
                                  kiln_value *result) {
    if (!kiln_kind_is_integer(type->kind)) {
        double real = real_result(x, y, operation);
        *result = type->kind == KILN_FLOAT ? kiln_float((float)real) : kiln_double(real);
        return KILN_OK;
    }
    *result = kiln_integer(0);
    if (integer_result(x, y, operation, &result->integer) &&
        kiln_integer_fits(result->integer, type->kind))
        return KILN_OK;
    return kiln_fail(call, "%s %c %s does not fit the first vector's type, %s", kiln_show(call, x),
                     operation == KILN_ADD ? '+' : '*', kiln_show(call, y),
                     kiln_type_name(call, type));
}

static kiln_value or_zero(kiln_value number) {
    return kiln_is_null(number) ? kiln_integer(0) : number;
}

kiln_status kiln_return_elementwise(kiln_call *call, kiln_value a, kiln_value b,
                                    kiln_operation operation) {
    bool is_map = a.kind == KILN_MAP;
    const kiln_type *type = kiln_variable(call, 'R');
    kiln_value *items = kiln_allocate(call, a.count, (is_map ? 2 : 1) * sizeof *items);
    if (items == NULL)
        return KILN_FAILED;

    /* In a sum of maps, an absent key counts as 0. */
    int operands_needed = is_map && operation == KILN_ADD ? 1 : 2;
    size_t used = 0;
    for (uint32_t i = 0; i < a.count; i++) {
        kiln_value x = kiln_number_at(a, i);
        kiln_value y = kiln_number_at(b, i);
        if (!kiln_is_null(x) + !kiln_is_null(y) >= operands_needed) {
            if (is_map)
                items[used++] = kiln_key_at(a, i);
            KILN_TRY(operate(call, or_zero(x), or_zero(y), operation, type, &items[used++]));
        } else if (!is_map) {
            items[used++] = kiln_null();
        }
    }
    return kiln_return(call, is_map ? kiln_map(items, used / 2) : kiln_array(items, used));
}

kiln_status kiln_combine_vectors(kiln_call *call, const kiln_value *arg, kiln_operation operation) {
    kiln_value a = arg[0];
    kiln_value b = arg[1];
    KILN_TRY(kiln_align_vectors(call, &a, &b, operation));
    if (a.count != b.count)
        return kiln_return(call, kiln_null());
    return kiln_return_elementwise(call, a, b, operation);
}

double kiln_vector_sum(kiln_value vector) {
    double sum = 0;
    for (uint32_t i = 0; i < vector.count; i++)
        sum += kiln_real_of(kiln_number_at(vector, i));
    return sum;
}

double kiln_dot_product(kiln_value a, kiln_value b) {
    double sum = 0;
    for (uint32_t i = 0; i < a.count; i++) {
        kiln_value x = kiln_number_at(a, i);
        kiln_value y = kiln_number_at(b, i);
        if (!kiln_is_null(x) && !kiln_is_null(y))
            sum += real_result(x, y, KILN_MULTIPLY);
    }
    return sum;
}
