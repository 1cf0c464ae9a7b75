#include "core/coercion.h"

#include "core/type_parser.h"

static int larger(int a, int b) {
    return a > b ? a : b;
}

static int whole_digits(const kiln_type *number) {
    static const int digits[] = {
        [KILN_TINYINT] = 3, [KILN_SMALLINT] = 5, [KILN_INT] = 10, [KILN_BIGINT] = 19};
    return number->kind == KILN_DECIMAL ? number->precision - number->scale : digits[number->kind];
}

static kiln_status common_decimal(kiln_call *call, const kiln_type *a, const kiln_type *b,
                                  const kiln_type **common) {
    int whole = larger(whole_digits(a), whole_digits(b));
    int scale = larger(a->scale, b->scale);
    if (whole + scale > KILN_MAX_PRECISION)
        scale = KILN_MAX_PRECISION - whole;
    kiln_type shape = {
        .kind = KILN_DECIMAL, .precision = (uint8_t)(whole + scale), .scale = (uint8_t)scale};
    return kiln_make_type(call, shape, common);
}

static kiln_status common_string(kiln_call *call, const kiln_type *a, const kiln_type *b,
                                 const kiln_type **common) {
    kiln_type shape = {.kind = a->kind < b->kind ? a->kind : b->kind};
    if (shape.kind != KILN_STRING)
        shape.length = a->length > b->length ? a->length : b->length;
    return kiln_make_type(call, shape, common);
}

static kiln_status common_container(kiln_call *call, const kiln_type *a, const kiln_type *b,
                                    const kiln_type **common) {
    kiln_member *members = kiln_allocate(call, a->count, sizeof *members);
    if (members == NULL)
        return KILN_FAILED;
    for (size_t i = 0; i < a->count; i++) {
        members[i].name = a->members[i].name;
        KILN_TRY(kiln_common_type(call, a->members[i].type, b->members[i].type, &members[i].type));
        if (members[i].type == NULL)
            return KILN_OK;
    }
    kiln_type shape = {.kind = a->kind, .count = a->count, .members = members};
    return kiln_make_type(call, shape, common);
}

kiln_status kiln_common_type(kiln_call *call, const kiln_type *a, const kiln_type *b,
                             const kiln_type **common) {
    /* The kinds are numbered so that, within a group, the wider comes later. */
    const kiln_type *narrow = a->kind <= b->kind ? a : b;
    const kiln_type *wide = a->kind <= b->kind ? b : a;
    bool are_numbers = kiln_kind_is_number(a->kind) && kiln_kind_is_number(b->kind);
    *common = NULL;
    if (are_numbers && wide->kind == KILN_DECIMAL)
        return common_decimal(call, a, b, common);
    if (kiln_kind_is_string(a->kind) && kiln_kind_is_string(b->kind))
        return common_string(call, a, b, common);
    if (are_numbers || narrow->kind == KILN_VOID || kiln_same_type(a, b) ||
        (narrow->kind == KILN_DATE && wide->kind == KILN_TIMESTAMP)) {
        *common = wide;
        return KILN_OK;
    }
    return kiln_same_outline(a, b) ? common_container(call, a, b, common) : KILN_OK;
}

bool kiln_needs_coercion(const kiln_type *from, const kiln_type *to) {
    if (from->kind == KILN_VOID)
        return false;
    if (kiln_kind_is_integer(from->kind) && kiln_kind_is_integer(to->kind))
        return from->kind > to->kind;
    if (kiln_kind_is_string(from->kind) && to->kind == KILN_STRING)
        return false;
    if (kiln_kind_is_primitive(from->kind))
        return !kiln_same_type(from, to);
    for (size_t i = 0; i < from->count; i++) {
        if (kiln_needs_coercion(from->members[i].type, to->members[i].type))
            return true;
    }
    return false;
}

/* Converted keys may have become equal, or NULL. */
static kiln_status mend_keys(kiln_call *call, kiln_value *map) {
    kiln_dict mended = {0};
    for (size_t i = 0; i < map->count; i++) {
        if (!kiln_is_null(kiln_key_at(*map, i)))
            KILN_TRY(kiln_put(call, &mended, kiln_key_at(*map, i), kiln_value_at(*map, i)));
    }
    *map = kiln_dict_value(&mended);
    return KILN_OK;
}

kiln_status kiln_coerce(kiln_call *call, kiln_value *value, const kiln_type *from,
                        const kiln_type *to) {
    if (kiln_is_null(*value))
        return KILN_OK;
    if (kiln_kind_is_primitive(from->kind))
        return kiln_cast(call, value, to);

    size_t count = (from->kind == KILN_MAP ? 2 : 1) * (size_t)value->count;
    if (count == 0)
        return KILN_OK;
    kiln_value *items = kiln_allocate(call, count, sizeof *items);
    if (items == NULL)
        return KILN_FAILED;
    value->items = memcpy(items, value->items, count * sizeof *items);

    for (size_t member = 0; member < from->count; member++) {
        const kiln_type *member_from = from->members[member].type;
        const kiln_type *member_to = to->members[member].type;
        if (!kiln_needs_coercion(member_from, member_to))
            continue;
        for (size_t i = member; i < count; i += from->count)
            KILN_TRY(kiln_coerce(call, &items[i], member_from, member_to));
    }
    if (from->kind == KILN_MAP && kiln_needs_coercion(kiln_key_type(from), kiln_key_type(to)))
        return mend_keys(call, value);
    return KILN_OK;
}
