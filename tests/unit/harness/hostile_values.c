#include "tests/unit/harness/hostile_values.h"

#include "core/type_parser.h"
#include "tests/unit/harness/random_values.h"

#include <float.h>
#include <math.h>

#define PICK(array) ((array)[test_random(COUNT_OF(array))])

/* Criterion reports each assertion to another process, which is too slow for every value. */
#define MAKE(memory, step)                                                                         \
    do {                                                                                           \
        if ((step) != KILN_OK)                                                                     \
            cr_assert_fail("%s: %s", #step, kiln_site_error(memory));                              \
    } while (0)

static const char *const integer_types[] = {"tinyint", "smallint", "int", "bigint"};
static const char *const number_types[] = {"tinyint", "int",           "bigint",        "float",
                                           "double",  "decimal(38,0)", "decimal(38,38)"};
static const char *const other_primitive_types[] = {
    "boolean", "string",    "string", "char(3)",           "varchar(4)",         "binary",
    "date",    "timestamp", "void",   "interval_day_time", "interval_year_month"};

static const kiln_type *type_for_letter(char letter) {
    if (strchr("IJ", letter) != NULL)
        return test_type(PICK(integer_types));
    if (strchr("MN", letter) != NULL || test_random(4) == 0)
        return test_type(PICK(number_types));
    if (strchr("KPQ", letter) != NULL || test_random(3) == 0)
        return test_type(PICK(other_primitive_types));
    return random_type();
}

const kiln_type *type_for_pattern(kiln_site *memory, const kiln_type *pattern,
                                  const kiln_type **variables) {
    switch ((int)pattern->kind) {
    case KILN_PATTERN_VARIABLE: {
        const kiln_type **variable = &variables[pattern->length - 'A'];
        if (*variable == NULL)
            *variable = type_for_letter((char)pattern->length);
        return *variable;
    }
    case KILN_PATTERN_TEXT:
        return test_random(3) > 0 ? kiln_primitive_type(KILN_STRING) : type_for_letter('P');
    case KILN_PATTERN_NUMBER:
        return type_for_letter('N');
    case KILN_PATTERN_PRIMITIVE:
        return type_for_letter('P');
    case KILN_PATTERN_ANY:
        return type_for_letter('T');
    default:
        break;
    }
    if (pattern->count == 0)
        return pattern;
    kiln_call *call = kiln_site_call(memory);
    kiln_member *members = kiln_allocate(call, pattern->count, sizeof *members);
    for (uint32_t i = 0; i < pattern->count; i++) {
        members[i].name = pattern->members[i].name;
        members[i].type = type_for_pattern(memory, pattern->members[i].type, variables);
    }
    kiln_type shape = *pattern;
    shape.members = members;
    const kiln_type *type = NULL;
    MAKE(memory, kiln_make_type(call, shape, &type));
    return type;
}

/* From -`most` - 1 to `most`: small, at either end, or beside a power of two. */
static int64_t hostile_integer(int64_t most) {
    int64_t size = (int64_t)test_random(test_random(2) == 0 ? 4 : 40);
    if (test_random(3) == 0)
        size = most - (int64_t)test_random(2);
    else if (test_random(3) == 0)
        size = (INT64_C(1) << test_random(63)) - (int64_t)test_random(2);
    size = size < most ? size : most;
    return test_random(3) == 0 ? -size - 1 : size;
}

static double hostile_real(void) {
    static const double reals[] = {0,       0.5,     1,       1e-300,   1e300,
                                   0x1p31,  0x1p63,  0x1p64,  DBL_MAX,  DBL_TRUE_MIN,
                                   DBL_MIN, FLT_MAX, 0.99999, INFINITY, NAN};
    double real = test_random(3) == 0 ? (double)test_random(1000) / 10 : PICK(reals);
    return test_random(3) == 0 ? -real : real;
}

static kiln_value hostile_decimal(kiln_site *memory, const kiln_type *type) {
    kiln_int128 unscaled = 0;
    bool is_largest = test_random(2) == 0;
    for (uint64_t left = is_largest ? type->precision : test_random(type->precision); left > 0;
         left--)
        unscaled = 10 * unscaled + (is_largest ? 9 : (int)test_random(10));
    kiln_value decimal = kiln_null();
    MAKE(memory, kiln_decimal(kiln_site_call(memory), test_random(2) == 0 ? unscaled : -unscaled,
                              type->scale, &decimal));
    return decimal;
}

static void write_hostile_piece(kiln_buffer *out) {
    static const char *const pieces[] = {
        /* Not UTF-8: stray, cut short, overlong, a surrogate, and past the last character. */
        "\x80", "\xff", "\xc3", "\xe2\x82", "\xf0\x9f\x98", "\xc0\x80", "\xed\xa0\x80",
        "\xf4\x90\x80\x80",
        /* Characters that grow, combine or hide. */
        "é", "ß", "İ", "ﷺ", "😀", "\xcc\x81", "\xef\xbb\xbf", "\r\n",
        /* What parsers look out for. */
        "\\u", "\\ud800", "%f", "%n%s", "null", "NaN", "1e999", "1e-2147483649", "0000-00-00",
        "9999-12-31", "99999999999999999999999999999999999999999", "[[[[", "{\"a\":", "array<"};
    static const char symbols[] = "\0 \t\"'\\/,.:;=&?#%$*+-^|@_<>()[]{}019aTZ";
    switch (test_random(4)) {
    case 0:
        kiln_write_c_string(out, PICK(pieces));
        break;
    case 1:
        kiln_write_integer(out, hostile_integer(INT64_MAX));
        break;
    default:
        kiln_write_byte(out, PICK(symbols));
    }
}

/* Replaces a stretch of `text`, which may be empty. */
static kiln_value edit_text(kiln_site *memory, kiln_value text) {
    kiln_buffer out = kiln_new_buffer(kiln_site_call(memory));
    size_t start = test_random(text.size + 1);
    kiln_value stretch = kiln_slice(text, start, test_random(test_random(4) == 0 ? 20 : 3));
    kiln_write_string(&out, kiln_slice(text, 0, start));
    switch (test_random(7)) {
    case 0:
        return kiln_buffer_string(&out);
    case 1:
        for (uint64_t left = test_random(test_random(4) == 0 ? 300 : 4); left > 0; left--)
            kiln_write_string(&out, stretch);
        break;
    case 2:
        for (uint32_t i = 0; i < stretch.size; i++)
            kiln_write_byte(&out, (char)(stretch.bytes[i] ^ (1 << test_random(8))));
        break;
    case 3:
        for (uint32_t i = 0; i < stretch.size; i++)
            kiln_write_byte(&out, text.bytes[test_random(text.size)]);
        break;
    default:
        write_hostile_piece(&out);
    }
    kiln_write_string(&out, kiln_slice(text, start + stretch.size, SIZE_MAX));
    return kiln_buffer_string(&out);
}

/* The copy has no room to spare, so ASan sees a read past its end. */
static kiln_value mutated_text(kiln_site *memory, const kiln_type *type, kiln_value text) {
    do
        text = edit_text(memory, text);
    while (test_random(2) == 0);
    MAKE(memory, kiln_cast(kiln_site_call(memory), &text, type));
    MAKE(memory, kiln_copy(kiln_site_call(memory), &text));
    return text;
}

static kiln_value hostile_time(kiln_kind kind) {
    /* The end of the year 999999999, which is as far as Java's times go. */
    int64_t most = kind == KILN_DAY_TIME ? INT64_MAX : INT64_C(31556889832780799);
    static const uint32_t nanos[] = {0, 0, 1, KILN_NANOS_A_SECOND - 1};
    kiln_value time = kiln_timestamp(hostile_integer(most), PICK(nanos));
    time.kind = kind;
    return time;
}

static kiln_value hostile_primitive(kiln_site *memory, const kiln_type *type) {
    switch (type->kind) {
    case KILN_BOOLEAN:
        return kiln_boolean(test_random(2) == 0);
    case KILN_FLOAT:
        return kiln_float((float)hostile_real());
    case KILN_DOUBLE:
        return kiln_double(hostile_real());
    case KILN_DECIMAL:
        return hostile_decimal(memory, type);
    case KILN_DATE:
    case KILN_YEAR_MONTH:
        return (kiln_value){.integer = hostile_integer(INT32_MAX), .kind = type->kind};
    case KILN_TIMESTAMP:
    case KILN_INSTANT:
    case KILN_DAY_TIME:
        return hostile_time(type->kind);
    default:
        if (kiln_kind_is_integer(type->kind))
            return kiln_integer(
                hostile_integer(INT64_MAX >> (64 - (8 << (type->kind - KILN_TINYINT)))));
        return mutated_text(memory, type, kiln_c_string(""));
    }
}

/* The member of `model` at `place`, counting a map's keys and values alike: most stay as they are.
 */
static kiln_value member_like(kiln_site *memory, const kiln_type *type, kiln_value model,
                              size_t place) {
    const kiln_type *member = type->members[place % type->count].type;
    size_t total = (type->kind == KILN_MAP ? 2 : 1) * (size_t)model.count;
    if (total == 0)
        return hostile_value(memory, member);
    kiln_value original = model.items[place % total];
    return test_random(total) < 1 + place / total ? mutated_value(memory, member, original)
                                                  : original;
}

static kiln_value container_like(kiln_site *memory, const kiln_type *type, kiln_value model) {
    kiln_call *call = kiln_site_call(memory);
    size_t count = type->kind == KILN_STRUCT ? type->count : model.count;
    if (type->kind != KILN_STRUCT && (count == 0 || test_random(3) == 0))
        count = test_random(test_random(8) == 0 ? 40 : 4);

    kiln_dict dict = {0};
    kiln_list list = {0};
    for (size_t i = 0; i < count; i++) {
        if (type->kind == KILN_MAP) {
            kiln_value key = member_like(memory, type, model, 2 * i);
            MAKE(memory, kiln_put(call, &dict, key, member_like(memory, type, model, 2 * i + 1)));
        } else {
            MAKE(memory, kiln_append(call, &list, member_like(memory, type, model, i)));
        }
    }
    kiln_value value = type->kind == KILN_MAP ? kiln_dict_value(&dict) : kiln_list_value(&list);
    value.kind = type->kind;
    MAKE(memory, kiln_copy(call, &value));
    return value;
}

kiln_value hostile_value(kiln_site *memory, const kiln_type *type) {
    if (type->kind == KILN_VOID || test_random(10) == 0)
        return kiln_null();
    if (kiln_kind_is_primitive(type->kind))
        return hostile_primitive(memory, type);
    return container_like(memory, type, kiln_null());
}

kiln_value mutated_value(kiln_site *memory, const kiln_type *type, kiln_value model) {
    if (kiln_is_null(model) || test_random(10) == 0)
        return hostile_value(memory, type);
    if (model.kind == KILN_STRING || model.kind == KILN_BINARY)
        return mutated_text(memory, type, model);
    if (kiln_kind_is_primitive(type->kind))
        return hostile_primitive(memory, type);
    return container_like(memory, type, model);
}
