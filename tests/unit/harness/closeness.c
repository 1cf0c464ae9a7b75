/*
 * How far a split may move an approximate result. Its shape must stay. A count may move by a share
 * of the number of rows, and any other number by that share of the spread of the numbers given.
 */
#include "tests/unit/harness/harness.h"

#include <math.h>

static const double share = 0.25;

typedef struct leeway {
    double count;
    double measure;
} leeway;

static void widen_to(kiln_value value, double *least, double *greatest) {
    if (kiln_kind_is_number(value.kind)) {
        *least = fmin(*least, kiln_as_double(value));
        *greatest = fmax(*greatest, kiln_as_double(value));
    }
    for (uint32_t i = 0; value.kind == KILN_ARRAY && i < value.count; i++)
        widen_to(kiln_item(value, i), least, greatest);
}

static bool are_within(kiln_value a, kiln_value b, leeway allowed);

/* A key of `a` that `b` lacks must have been a near miss: close to the least that `b` has. */
static bool are_entries_within(kiln_value a, kiln_value b, leeway allowed) {
    for (uint32_t i = 0; i < a.count; i++) {
        kiln_value rival = kiln_value_at(b, 0);
        for (uint32_t j = 0; j < b.count; j++) {
            bool is_same_key = kiln_equal(kiln_key_at(a, i), kiln_key_at(b, j));
            if (is_same_key || kiln_compare(kiln_value_at(b, j), rival) < 0)
                rival = kiln_value_at(b, j);
            if (is_same_key)
                break;
        }
        if (!are_within(kiln_value_at(a, i), rival, allowed))
            return false;
    }
    return true;
}

static bool are_within(kiln_value a, kiln_value b, leeway allowed) {
    if (a.kind != b.kind)
        return false;
    if (kiln_kind_is_primitive(a.kind)) {
        double most = a.kind == KILN_BIGINT ? allowed.count : allowed.measure;
        return kiln_equal(a, b) ||
               (kiln_kind_is_number(a.kind) && fabs(kiln_as_double(a) - kiln_as_double(b)) <= most);
    }
    if (a.count != b.count)
        return false;
    if (a.kind == KILN_MAP)
        return are_entries_within(a, b, allowed) && are_entries_within(b, a, allowed);
    for (uint32_t i = 0; i < a.count; i++) {
        if (!are_within(kiln_item(a, i), kiln_item(b, i), allowed))
            return false;
    }
    return true;
}

bool are_close(kiln_value a, kiln_value b, kiln_value rows) {
    double least = INFINITY, greatest = -INFINITY;
    widen_to(rows, &least, &greatest);
    return are_within(a, b, (leeway){ceil(share * rows.count), share * (greatest - least)});
}

Test(closeness, tells_near_results_from_far_ones) {
    kiln_value numbers[8];
    for (size_t i = 0; i < COUNT_OF(numbers); i++)
        numbers[i] = kiln_double(i == 0 ? 0 : 100);
    kiln_value rows = kiln_array(numbers, COUNT_OF(numbers));
    cr_expect(are_close(kiln_double(50), kiln_double(70), rows));
    cr_expect(!are_close(kiln_double(50), kiln_double(80), rows));

    kiln_value a[] = {kiln_c_string("x"), kiln_integer(6), kiln_c_string("y"), kiln_integer(1)};
    kiln_value near[] = {a[0], kiln_integer(5), kiln_c_string("z"), kiln_integer(2)};
    kiln_value far[] = {kiln_c_string("z"), kiln_integer(6), a[2], a[3]};
    cr_expect(are_close(kiln_map(a, 2), kiln_map(near, 2), rows));
    cr_expect(!are_close(kiln_map(a, 2), kiln_map(far, 2), rows));
    cr_expect(!are_close(kiln_map(a, 2), kiln_map(a, 1), rows));
}
