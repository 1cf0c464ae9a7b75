#include "library/text/dialect.h"

typedef struct translation {
    kiln_value rest;
    kiln_buffer out;
    int class_depth;
} translation;

/* In Java these are ASCII. PCRE2 has some of the names, but for all of Unicode. */
static const char *const posix_classes[] = {"Lower", "Upper",  "ASCII", "Alpha", "Digit",
                                            "Alnum", "Punct",  "Graph", "Print", "Blank",
                                            "Cntrl", "XDigit", "Space"};

static bool is_one_of(char byte, const char *choices) {
    return byte != '\0' && strchr(choices, byte) != NULL;
}

static bool take(translation *text, const char *expected) {
    kiln_value wanted = kiln_c_string(expected);
    if (text->rest.size < wanted.size || memcmp(text->rest.bytes, expected, wanted.size) != 0)
        return false;
    kiln_skip_bytes(&text->rest, wanted.size);
    return true;
}

static void copy(translation *text, size_t count) {
    kiln_write_string(&text->out, kiln_slice(text->rest, 0, count));
    kiln_skip_bytes(&text->rest, count);
}

static void copy_through(translation *text, const char *end) {
    int64_t at = kiln_find_text(text->rest, kiln_c_string(end), 0);
    copy(text, at < 0 ? SIZE_MAX : (size_t)at + strlen(end));
}

/* The value of the \uXXXX that `text` starts with, or -1. */
static int32_t code_unit(kiln_value text) {
    if (!kiln_take_byte(&text, '\\') || !kiln_take_byte(&text, 'u') || text.size < 4)
        return -1;
    int32_t unit = 0;
    for (int i = 0; i < 4; i++) {
        int digit = kiln_hex_digit(text.bytes[i]);
        if (digit < 0)
            return -1;
        unit = unit * 16 + digit;
    }
    return unit;
}

static void write_code_point(translation *text, int32_t character) {
    kiln_write_c_string(&text->out, "\\x{");
    for (int shift = 20; shift >= 0; shift -= 4)
        kiln_write_byte(&text->out, "0123456789abcdef"[character >> shift & 15]);
    kiln_write_byte(&text->out, '}');
}

static void translate_code_units(translation *text) {
    enum { ESCAPE_SIZE = 6, HIGH = 0xD800, LOW = 0xDC00, END = 0xE000 };
    int32_t character = code_unit(text->rest);
    kiln_skip_bytes(&text->rest, ESCAPE_SIZE);
    int32_t next = code_unit(text->rest);
    if (character >= HIGH && character < LOW && next >= LOW && next < END) {
        character = 0x10000 + ((character - HIGH) << 10) + (next - LOW);
        kiln_skip_bytes(&text->rest, ESCAPE_SIZE);
    }
    write_code_point(text, character);
}

/* What follows \0: up to three digits, where PCRE2 would read two. */
static void translate_octal(translation *text) {
    int32_t character = 0;
    for (int i = 0; i < 3 && text->rest.size > 0 && character < 040; i++) {
        char digit = text->rest.bytes[0];
        if (digit < '0' || digit > '7')
            break;
        character = character * 8 + (digit - '0');
        kiln_skip_bytes(&text->rest, 1);
    }
    write_code_point(text, character);
}

static void write_posix_class(translation *text, const char *name, bool is_negated) {
    kiln_write_c_string(&text->out, text->class_depth > 0 ? "[:" : "[[:");
    kiln_write_c_string(&text->out, is_negated ? "^" : "");
    kiln_write_lower(&text->out, kiln_c_string(name));
    kiln_write_c_string(&text->out, text->class_depth > 0 ? ":]" : ":]]");
}

/* What follows \p{ or \P{. */
static void translate_property(translation *text, bool is_negated) {
    kiln_value start = text->rest;
    for (size_t i = 0; i < sizeof posix_classes / sizeof *posix_classes; i++) {
        if (take(text, posix_classes[i]) && take(text, "}")) {
            write_posix_class(text, posix_classes[i], is_negated);
            return;
        }
        text->rest = start;
    }
    kiln_write_c_string(&text->out, is_negated ? "\\P{" : "\\p{");
    take(text, "Is");
    copy_through(text, "}");
}

static void translate_escape(translation *text) {
    if (code_unit(text->rest) >= 0) {
        translate_code_units(text);
    } else if (take(text, "\\0")) {
        translate_octal(text);
    } else if (take(text, "\\p{")) {
        translate_property(text, false);
    } else if (take(text, "\\P{")) {
        translate_property(text, true);
    } else if (take(text, "\\Q")) {
        kiln_write_c_string(&text->out, "\\Q");
        copy_through(text, "\\E");
    } else if (take(text, "\\c")) {
        kiln_write_c_string(&text->out, "\\c");
        copy(text, 1);
    } else {
        copy(text, 2);
    }
}

/* A class inside a class adds to it, so its brackets are dropped. */
static kiln_status open_class(translation *text) {
    bool is_negated = take(text, "^");
    if (text->class_depth == 0)
        kiln_write_c_string(&text->out, is_negated ? "[^" : "[");
    else if (is_negated || take(text, ":"))
        return kiln_fail(text->out.call, "re has [^...] or [:...:] inside a class, which is not "
                                         "supported; use a look-ahead or \\p{...}");
    text->class_depth++;
    /* Plain characters in this place. */
    if (take(text, "]"))
        kiln_write_c_string(&text->out, "\\]");
    else if (take(text, "-"))
        kiln_write_c_string(&text->out, "\\-");
    return KILN_OK;
}

static kiln_status translate_in_class(translation *text) {
    if (take(text, "&&"))
        return kiln_fail(text->out.call, "re has && in a class, which is not supported; use a "
                                         "look-ahead, as in (?![aeiou])[a-z]");
    bool is_after_set = false;
    if (take(text, "]")) {
        is_after_set = --text->class_depth > 0;
        kiln_write_c_string(&text->out, is_after_set ? "" : "]");
    } else if (take(text, "-]")) {
        is_after_set = --text->class_depth > 0;
        kiln_write_c_string(&text->out, is_after_set ? "\\-" : "\\-]");
    } else if (take(text, "-[")) {
        kiln_write_c_string(&text->out, "\\-");
        return open_class(text);
    } else if (text->rest.bytes[0] == '\\') {
        is_after_set = text->rest.size > 1 && is_one_of(text->rest.bytes[1], "dDhHpPsSvVwW");
        translate_escape(text);
    } else {
        /* PCRE2 takes "[:", "[." and "[=" for POSIX's notation. */
        if (is_one_of(text->rest.bytes[0], ":.="))
            kiln_write_byte(&text->out, '\\');
        copy(text, 1);
    }
    /* As in [\w-.], where it starts no range. */
    if (is_after_set && take(text, "-"))
        kiln_write_c_string(&text->out, "\\-");
    return KILN_OK;
}

/* What follows "(?". */
static kiln_status check_flags(translation *text) {
    kiln_write_c_string(&text->out, "(?");
    while (text->rest.size > 0 && kiln_is_letter(text->rest.bytes[0])) {
        if (take(text, "U"))
            return kiln_fail(text->out.call, "re has the flag U, which is not supported; use "
                                             "classes such as \\p{L}");
        /* Case is always folded for all of Unicode. */
        if (!take(text, "u"))
            copy(text, 1);
    }
    return KILN_OK;
}

kiln_status translate_pattern(kiln_call *call, kiln_value java, kiln_value *pcre) {
    translation text = {.rest = kiln_repair_text(call, java), .out = kiln_new_buffer(call)};
    while (text.rest.size > 0) {
        if (take(&text, "["))
            KILN_TRY(open_class(&text));
        else if (text.class_depth > 0)
            KILN_TRY(translate_in_class(&text));
        else if (take(&text, "(?"))
            KILN_TRY(check_flags(&text));
        else if (text.rest.bytes[0] == '\\')
            translate_escape(&text);
        else
            copy(&text, 1);
    }
    *pcre = kiln_buffer_string(&text.out);
    return KILN_OK;
}
