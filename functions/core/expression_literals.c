/* Numbers and quoted strings, read and typed as Hive does it. */
#include "core/expression_tree.h"

static void skip_digits(kiln_source *source) {
    while (kiln_is_digit(kiln_peek(source, 0)))
        source->at++;
}

static kiln_value text_since(const kiln_source *source, size_t start) {
    return kiln_slice(source->text, start, source->at - start);
}

typedef struct number_literal {
    kiln_value text;     /* without the suffix */
    kiln_value mantissa; /* the digits and the point */
    kiln_value exponent;
    kiln_value suffix;
    size_t point; /* how many digits are before it */
} number_literal;

static number_literal scan_number(kiln_source *source) {
    number_literal number = {0};
    size_t start = source->at;
    source->at += kiln_peek(source, 0) == '-' || kiln_peek(source, 0) == '+';
    size_t part = source->at;
    skip_digits(source);
    number.point = source->at - part;
    source->at += kiln_peek(source, 0) == '.';
    skip_digits(source);
    number.mantissa = text_since(source, part);

    bool has_sign = kiln_peek(source, 1) == '-' || kiln_peek(source, 1) == '+';
    if (kiln_to_small(kiln_peek(source, 0)) == 'e' &&
        kiln_is_digit(kiln_peek(source, 1 + has_sign))) {
        part = source->at + 1;
        source->at = part + has_sign;
        skip_digits(source);
        number.exponent = text_since(source, part);
    }
    number.text = text_since(source, start);

    part = source->at;
    while (kiln_is_letter(kiln_peek(source, 0)))
        source->at++;
    number.suffix = text_since(source, part);
    return number;
}

/* The narrowest decimal type that holds the number exactly. False if there is none. */
static bool fit_decimal(number_literal number, kiln_type *shape) {
    int64_t exponent = 0;
    if (number.exponent.size > 0 &&
        (!kiln_parse_integer(number.exponent, &exponent) || exponent != (int32_t)exponent))
        return false;
    int64_t place = (int64_t)number.point + exponent; /* 1 for units, 0 for tenths */
    int64_t whole = 0;
    int64_t scale = 0;
    for (size_t i = 0; i < number.mantissa.size; i++) {
        char digit = number.mantissa.bytes[i];
        if (digit == '.')
            continue;
        if (digit != '0' && place > whole)
            whole = place;
        if (digit != '0' && place < 1)
            scale = 1 - place;
        place--;
    }
    int64_t precision = whole + scale > 0 ? whole + scale : 1;
    *shape = (kiln_type){.kind = KILN_DECIMAL, .precision = precision, .scale = scale};
    return precision <= KILN_MAX_PRECISION;
}

/* Makes `constant` a number of this kind, or NULL if it does not fit. */
static kiln_status try_kind(kiln_call *call, number_literal number, kiln_kind kind,
                            kiln_node *constant) {
    kiln_type shape = {0};
    bool is_whole = number.point == number.mantissa.size && number.exponent.size == 0;
    if (kind == KILN_DECIMAL ? !fit_decimal(number, &shape)
                             : kiln_kind_is_integer(kind) && !is_whole)
        return KILN_OK;
    constant->type = kiln_primitive_type(kind);
    if (kind == KILN_DECIMAL)
        KILN_TRY(kiln_make_type(call, shape, &constant->type));
    constant->value = number.text;
    return kiln_cast(call, &constant->value, constant->type);
}

kiln_status kiln_read_number_literal(kiln_source *source, kiln_node *constant) {
    /* Without a suffix, a number takes the first kind that holds it. */
    static const struct {
        const char *suffix;
        kiln_kind kind;
    } choices[] = {{"Y", KILN_TINYINT},  {"S", KILN_SMALLINT}, {"L", KILN_BIGINT},
                   {"BD", KILN_DECIMAL}, {"D", KILN_DOUBLE},   {"", KILN_INT},
                   {"", KILN_BIGINT},    {"", KILN_DECIMAL},   {"", KILN_DOUBLE}};
    size_t start = source->at;
    number_literal number = scan_number(source);
    if (number.exponent.size > 0 && number.suffix.size == 0)
        number.suffix = kiln_c_string("D");

    const char *problem = "a number's suffix is Y, S, L, BD or D";
    for (size_t i = 0; i < sizeof choices / sizeof *choices; i++) {
        if (!kiln_is_word(number.suffix, choices[i].suffix))
            continue;
        KILN_TRY(try_kind(source->call, number, choices[i].kind, constant));
        if (!kiln_is_null(constant->value))
            return KILN_OK;
        problem = "the number does not fit the type of its suffix";
    }
    return kiln_fail_at(source, start, "%s", problem);
}

/* Reads `prefix` and exactly `count` digits; -1, with nothing read, if they are not there. */
static int32_t take_code(kiln_source *source, const char *prefix, size_t count, int base) {
    size_t skipped = strlen(prefix);
    for (size_t i = 0; i < skipped; i++) {
        if (kiln_peek(source, i) != prefix[i])
            return -1;
    }
    int32_t code = 0;
    for (size_t i = 0; i < count; i++) {
        int digit = kiln_hex_digit(kiln_peek(source, skipped + i));
        if (digit < 0 || digit >= base)
            return -1;
        code = code * base + digit;
    }
    source->at += skipped + count;
    return code;
}

/* \uXXXX, two of them for a surrogate pair, or an ASCII character in octal; otherwise -1. */
static int32_t take_numeric_escape(kiln_source *source) {
    if (kiln_peek(source, 1) == '0' || kiln_peek(source, 1) == '1')
        return take_code(source, "\\", 3, 8);
    int32_t code = take_code(source, "\\u", 4, 16);
    if (code < 0xD800 || code > 0xDFFF)
        return code;
    size_t after_first = source->at;
    int32_t low = take_code(source, "\\u", 4, 16);
    if (code < 0xDC00 && low >= 0xDC00 && low <= 0xDFFF)
        return 0x10000 + (code - 0xD800) * 0x400 + (low - 0xDC00);
    source->at = after_first;
    return '?'; /* what Java encodes half a pair as */
}

static void read_escape(kiln_source *source, kiln_buffer *out) {
    static const char letters[] = "0bnrtZ";
    static const char meanings[] = "\0\b\n\r\t\x1A";
    int32_t code = take_numeric_escape(source);
    if (code >= 0) {
        kiln_write_character(out, code);
        return;
    }
    char escaped = kiln_peek(source, 1);
    source->at += 2;
    /* These two keep their backslash, for LIKE. */
    if (escaped == '%' || escaped == '_')
        kiln_write_byte(out, '\\');
    const char *known = memchr(letters, escaped, sizeof letters - 1);
    kiln_write(out, known != NULL ? &meanings[known - letters] : &escaped, 1);
}

static kiln_status read_quoted(kiln_source *source, kiln_buffer *out) {
    size_t start = source->at++;
    while (kiln_peek(source, 0) != source->text.bytes[start]) {
        if (source->at >= source->text.size)
            return kiln_fail_at(source, start, "the string has no closing quote");
        if (kiln_peek(source, 0) == '\\')
            read_escape(source, out);
        else
            kiln_write_byte(out, source->text.bytes[source->at++]);
    }
    source->at++;
    return KILN_OK;
}

kiln_status kiln_read_string_literal(kiln_source *source, kiln_node *constant) {
    kiln_buffer out = kiln_new_buffer(source->call);
    /* Strings that follow each other are one. */
    while (kiln_next_symbol(source) == '\'' || kiln_next_symbol(source) == '"')
        KILN_TRY(read_quoted(source, &out));
    constant->type = kiln_primitive_type(KILN_STRING);
    constant->value = kiln_buffer_string(&out);
    return source->call->failed ? KILN_FAILED : KILN_OK;
}
