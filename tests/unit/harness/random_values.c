#include "tests/unit/harness/random_values.h"

#include <math.h>

static const char *random_primitive_name(void) {
    static const char *const names[] = {
        "boolean",       "tinyint", "smallint", "int",        "bigint", "float", "double",
        "decimal(12,3)", "string",  "char(3)",  "varchar(4)", "binary", "date",  "timestamp"};
    return names[test_random(COUNT_OF(names))];
}

static const char *random_type_name(int depth) {
    switch (depth == 0 ? -1 : (int)test_random(6)) {
    case 0:
        return test_format("array<%s>", random_type_name(depth - 1));
    case 1: {
        const char *key = random_primitive_name();
        return test_format("map<%s,%s>", key, random_type_name(depth - 1));
    }
    case 2:
        return test_format("struct<a:string,b:%s>", random_type_name(depth - 1));
    default:
        return random_primitive_name();
    }
}

const kiln_type *random_type(void) {
    return test_type(random_type_name(2));
}

/* Quarters add up exactly in any order. */
static double random_real(int64_t seed) {
    static const double oddities[] = {NAN, INFINITY, -INFINITY, -0.0};
    return test_random(100) == 0 ? oddities[test_random(COUNT_OF(oddities))] : (double)seed / 4;
}

static kiln_value random_primitive(kiln_site *memory, const kiln_type *type, int variety) {
    kiln_call *call = kiln_site_call(memory);
    int64_t seed = (int64_t)test_random(variety) - variety / 4;
    kiln_value value = kiln_integer(seed);
    if (type->kind == KILN_DAY_TIME || type->kind == KILN_YEAR_MONTH ||
        (type->kind >= KILN_DATE && type->kind <= KILN_INSTANT)) {
        value.kind = type->kind;
        return value;
    }
    if (kiln_kind_is_number(type->kind) && !kiln_kind_is_integer(type->kind))
        value = kiln_double(random_real(seed));
    if (kiln_kind_is_string(type->kind) || type->kind == KILN_BINARY) {
        kiln_buffer text = kiln_new_buffer(call);
        if (seed != 0)
            kiln_write_integer(&text, seed);
        kiln_write_c_string(&text, seed % 3 == 1 ? "é, and more than fits in a word or two" : "");
        value = kiln_buffer_string(&text);
    }
    REQUIRE(memory, kiln_cast(call, &value, type));
    return value;
}

static kiln_value random_map(kiln_site *memory, const kiln_type *type, int variety) {
    kiln_dict dict = {0};
    for (uint64_t left = test_random(5); left > 0; left--) {
        kiln_value key = random_value(memory, kiln_key_type(type), variety);
        kiln_value value = random_value(memory, kiln_value_type(type), variety);
        if (!kiln_is_null(key))
            REQUIRE(memory, kiln_put(kiln_site_call(memory), &dict, key, value));
    }
    return kiln_dict_value(&dict);
}

kiln_value random_value(kiln_site *memory, const kiln_type *type, int variety) {
    if (type->kind == KILN_VOID || test_random(10) == 0)
        return kiln_null();
    if (kiln_kind_is_primitive(type->kind))
        return random_primitive(memory, type, variety);
    if (type->kind == KILN_MAP)
        return random_map(memory, type, variety);

    kiln_call *call = kiln_site_call(memory);
    bool is_struct = type->kind == KILN_STRUCT;
    uint64_t count = is_struct ? type->count : test_random(5);
    kiln_list members = {0};
    while (members.count < count) {
        const kiln_type *member = type->members[is_struct ? members.count : 0].type;
        REQUIRE(memory, kiln_append(call, &members, random_value(memory, member, variety)));
    }
    kiln_value value = kiln_list_value(&members);
    if (is_struct)
        REQUIRE(memory, kiln_struct(call, members.items, members.count, &value));
    return value;
}
