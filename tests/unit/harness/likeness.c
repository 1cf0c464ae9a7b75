#include "tests/unit/harness/harness.h"

#include <math.h>

static bool has_entry_like(kiln_value map, kiln_value key, kiln_value value, double tolerance) {
    for (uint32_t i = 0; i < map.count; i++) {
        if (kiln_equal(key, kiln_key_at(map, i)))
            return are_alike(value, kiln_value_at(map, i), tolerance);
    }
    return false;
}

static bool are_members_alike(kiln_value a, kiln_value b, double tolerance) {
    bool alike = a.count == b.count;
    for (uint32_t i = 0; alike && i < a.count; i++) {
        if (a.kind == KILN_MAP)
            alike = has_entry_like(b, kiln_key_at(a, i), kiln_value_at(a, i), tolerance);
        else
            alike = are_alike(kiln_item(a, i), kiln_item(b, i), tolerance);
    }
    return alike;
}

bool are_alike(kiln_value a, kiln_value b, double tolerance) {
    if (a.kind != b.kind)
        return false;
    if (!kiln_kind_is_primitive(a.kind))
        return are_members_alike(a, b, tolerance);
    if (a.kind == KILN_DOUBLE && isfinite(a.real))
        return fabs(a.real - b.real) <= tolerance * fabs(a.real);
    return kiln_equal(a, b);
}

bool are_alike_in_any_order(kiln_value a, kiln_value b, double tolerance) {
    if (a.kind != KILN_ARRAY || b.kind != KILN_ARRAY || a.count != b.count)
        return are_alike(a, b, tolerance);
    kiln_site *site = test_site();
    kiln_list unmatched = {0};
    REQUIRE(site, kiln_append_all(kiln_site_call(site), &unmatched, b));
    for (uint32_t i = 0; i < a.count; i++) {
        uint32_t at = 0;
        while (at < unmatched.count && !are_alike(kiln_item(a, i), unmatched.items[at], tolerance))
            at++;
        if (at == unmatched.count)
            return false;
        unmatched.items[at] = unmatched.items[--unmatched.count];
    }
    return true;
}
