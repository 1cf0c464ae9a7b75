#include "core/type_parser.h"

static kiln_status fail_expecting(kiln_scanner *scanner, const char *quote, const char *wanted) {
    return kiln_fail(scanner->call, "cannot read the type %s: expected %s%s%s at character %zu",
                     kiln_show(scanner->call, scanner->text), quote, wanted, quote,
                     scanner->at + 1);
}

static void skip_spaces(kiln_scanner *scanner) {
    while (scanner->at < scanner->text.size && kiln_is_space(scanner->text.bytes[scanner->at]))
        scanner->at++;
}

bool kiln_scan_symbol(kiln_scanner *scanner, const char *symbol) {
    skip_spaces(scanner);
    size_t size = strlen(symbol);
    if (!kiln_is_word(kiln_slice(scanner->text, scanner->at, size), symbol))
        return false;
    scanner->at += size;
    return true;
}

kiln_status kiln_scan_expect(kiln_scanner *scanner, const char *symbol) {
    return kiln_scan_symbol(scanner, symbol) ? KILN_OK : fail_expecting(scanner, "'", symbol);
}

kiln_status kiln_scan_end(kiln_scanner *scanner) {
    skip_spaces(scanner);
    return scanner->at == scanner->text.size ? KILN_OK : fail_expecting(scanner, "", "the end");
}

static bool is_word_character(char c) {
    return kiln_is_letter(c) || kiln_is_digit(c) || c == '_';
}

/* Hive also lets a field's name hold these, and any letter. */
static bool is_name_character(char c) {
    return is_word_character(c) || c == '.' || c == '$' || (unsigned char)c >= 0x80;
}

static bool is_not_back_quote(char c) {
    return c != '`' && c != '\0';
}

static kiln_value scan_run(kiln_scanner *scanner, bool (*belongs)(char)) {
    size_t start = scanner->at;
    while (scanner->at < scanner->text.size && belongs(scanner->text.bytes[scanner->at]))
        scanner->at++;
    return kiln_slice(scanner->text, start, scanner->at - start);
}

kiln_value kiln_scan_word(kiln_scanner *scanner) {
    skip_spaces(scanner);
    return scan_run(scanner, is_word_character);
}

bool kiln_scan_keyword(kiln_scanner *scanner, const char *keyword) {
    size_t start = scanner->at;
    if (kiln_is_word(kiln_scan_word(scanner), keyword))
        return true;
    scanner->at = start;
    return false;
}

/* A number too large for its place becomes `limit`, which kiln_make_type then refuses. */
static kiln_status scan_number(kiln_scanner *scanner, uint32_t limit, uint32_t *number) {
    int64_t read = 0;
    if (!kiln_parse_integer(kiln_scan_word(scanner), &read))
        return fail_expecting(scanner, "", "a number");
    *number = read < limit ? (uint32_t)read : limit;
    return KILN_OK;
}

static kiln_status scan_decimal(kiln_scanner *scanner, const kiln_type **type) {
    *type = kiln_primitive_type(KILN_DECIMAL);
    if (!kiln_scan_symbol(scanner, "("))
        return KILN_OK;
    uint32_t precision = 0;
    uint32_t scale = 0;
    KILN_TRY(scan_number(scanner, UINT8_MAX, &precision));
    if (kiln_scan_symbol(scanner, ","))
        KILN_TRY(scan_number(scanner, UINT8_MAX, &scale));
    KILN_TRY(kiln_scan_expect(scanner, ")"));
    kiln_type shape = {
        .kind = KILN_DECIMAL, .precision = (uint8_t)precision, .scale = (uint8_t)scale};
    return kiln_make_type(scanner->call, shape, type);
}

static kiln_status scan_length(kiln_scanner *scanner, kiln_kind kind, const kiln_type **type) {
    kiln_type shape = {.kind = kind};
    KILN_TRY(kiln_scan_expect(scanner, "("));
    KILN_TRY(scan_number(scanner, UINT32_MAX, &shape.length));
    KILN_TRY(kiln_scan_expect(scanner, ")"));
    return kiln_make_type(scanner->call, shape, type);
}

static kiln_status scan_timestamp(kiln_scanner *scanner, const kiln_type **type) {
    bool has_zone = kiln_scan_keyword(scanner, "with");
    if (has_zone && !(kiln_scan_keyword(scanner, "local") && kiln_scan_keyword(scanner, "time") &&
                      kiln_scan_keyword(scanner, "zone")))
        return fail_expecting(scanner, "'", "local time zone");
    *type = kiln_primitive_type(has_zone ? KILN_INSTANT : KILN_TIMESTAMP);
    return KILN_OK;
}

static kiln_status scan_collection(kiln_scanner *scanner, kiln_kind kind, const kiln_type **type) {
    const kiln_type *unread = kiln_primitive_type(KILN_VOID);
    kiln_member members[2] = {{.type = unread}, {.type = unread}};
    KILN_TRY(kiln_scan_expect(scanner, "<"));
    KILN_TRY(kiln_scan_type(scanner, &members[0].type));
    if (kind == KILN_MAP) {
        if (!scanner->reads_patterns && !kiln_kind_is_primitive(members[0].type->kind))
            return kiln_fail(scanner->call, "a map's key must be primitive, not %s",
                             kiln_type_name(scanner->call, members[0].type));
        KILN_TRY(kiln_scan_expect(scanner, ","));
        KILN_TRY(kiln_scan_type(scanner, &members[1].type));
    }
    KILN_TRY(kiln_scan_expect(scanner, ">"));
    kiln_type shape = {.kind = kind, .count = kind == KILN_MAP ? 2 : 1, .members = members};
    return kiln_make_type(scanner->call, shape, type);
}

/* In lower case, and with a terminating zero that counts towards its size. */
static kiln_status scan_field_name(kiln_scanner *scanner, kiln_value *name) {
    bool is_quoted = kiln_scan_symbol(scanner, "`");
    kiln_value written = scan_run(scanner, is_quoted ? is_not_back_quote : is_name_character);
    if (written.size == 0)
        return fail_expecting(scanner, "", "a field's name");
    if (is_quoted)
        KILN_TRY(kiln_scan_expect(scanner, "`"));
    kiln_buffer lower = kiln_new_buffer(scanner->call);
    kiln_write_lower(&lower, written);
    kiln_write_byte(&lower, '\0');
    *name = kiln_buffer_string(&lower);
    return scanner->call->failed ? KILN_FAILED : KILN_OK;
}

kiln_status kiln_scan_fields(kiln_scanner *scanner, const char *separator, const char *closer,
                             const kiln_type **type) {
    kiln_list names = {0};
    kiln_buffer members = kiln_new_buffer(scanner->call);
    do {
        kiln_value name = kiln_null();
        KILN_TRY(scan_field_name(scanner, &name));
        if (kiln_contains(&names, name))
            return kiln_fail(scanner->call, "a struct has two fields named %s", name.bytes);
        KILN_TRY(kiln_add(scanner->call, &names, name));
        kiln_member member = {.name = name.bytes};
        KILN_TRY(kiln_scan_expect(scanner, separator));
        KILN_TRY(kiln_scan_type(scanner, &member.type));
        kiln_write(&members, &member, sizeof member);
    } while (kiln_scan_symbol(scanner, ","));
    KILN_TRY(kiln_scan_expect(scanner, closer));
    if (scanner->call->failed)
        return KILN_FAILED;
    kiln_type shape = {.kind = KILN_STRUCT, .count = names.count, .members = (void *)members.bytes};
    return kiln_make_type(scanner->call, shape, type);
}

static int pattern_kind(kiln_value word) {
    if (word.size == 1 && kiln_is_capital(word.bytes[0]))
        return KILN_PATTERN_VARIABLE;
    static const char *const names[] = {"text", "number", "primitive", "any"};
    for (int i = 0; i < (int)(sizeof names / sizeof names[0]); i++) {
        if (kiln_is_word(word, names[i]))
            return KILN_PATTERN_TEXT + i;
    }
    return -1;
}

static int kind_named(const kiln_scanner *scanner, kiln_value word) {
    for (int kind = KILN_VOID; kind <= KILN_STRUCT; kind++) {
        if (kiln_is_word(word, kiln_kind_names[kind]))
            return kind;
    }
    if (kiln_is_word(word, "integer"))
        return KILN_INT;
    return scanner->reads_patterns ? pattern_kind(word) : -1;
}

static kiln_status scan_named(kiln_scanner *scanner, kiln_value word, const kiln_type **type) {
    int kind = kind_named(scanner, word);
    switch (kind) {
    case -1:
        return kiln_fail(scanner->call, "%s is not a type that Kiln takes",
                         kiln_show(scanner->call, word));
    case KILN_DECIMAL:
        return scan_decimal(scanner, type);
    case KILN_VARCHAR:
    case KILN_CHAR:
        return scan_length(scanner, (kiln_kind)kind, type);
    case KILN_TIMESTAMP:
        return scan_timestamp(scanner, type);
    case KILN_ARRAY:
    case KILN_MAP:
        return scan_collection(scanner, (kiln_kind)kind, type);
    case KILN_STRUCT:
        KILN_TRY(kiln_scan_expect(scanner, "<"));
        return kiln_scan_fields(scanner, ":", ">", type);
    default: {
        uint32_t letter = kind == KILN_PATTERN_VARIABLE ? (uint32_t)word.bytes[0] : 0;
        kiln_type shape = {.kind = (kiln_kind)kind, .length = letter};
        return kiln_make_type(scanner->call, shape, type);
    }
    }
}

kiln_status kiln_scan_type(kiln_scanner *scanner, const kiln_type **type) {
    if (scanner->depth > KILN_MAX_DEPTH)
        return kiln_fail_for_depth(scanner->call);
    kiln_value word = kiln_scan_word(scanner);
    if (word.size == 0)
        return fail_expecting(scanner, "", "a type");
    scanner->depth++;
    KILN_TRY(scan_named(scanner, word, type));
    scanner->depth--;
    return KILN_OK;
}

kiln_status kiln_parse_type(kiln_call *call, const char *text, size_t size,
                            const kiln_type **type) {
    enum { LONGEST_TYPE = 1 << 20 };
    if (size > LONGEST_TYPE)
        return kiln_fail(call, "a type is longer than the limit of %d bytes", LONGEST_TYPE);
    kiln_scanner scanner = {.call = call, .text = kiln_string(text, size)};
    KILN_TRY(kiln_scan_type(&scanner, type));
    return kiln_scan_end(&scanner);
}
