#include "packager/catalogue/page.h"

static size_t first_sentence_size(const char *doc) {
    bool in_code = false;
    size_t size = 0;
    while (doc[size] != '\0') {
        char c = doc[size++];
        if (c == '`')
            in_code = !in_code;
        if (c == '.' && !in_code && kiln_is_space(doc[size]))
            break;
    }
    return size;
}

const char *summary_of(const kiln_function *function) {
    return replace_all(copy_text(function->doc, first_sentence_size(function->doc)), "\n", " ");
}

const char *doc_after_summary(const kiln_function *function) {
    const char *rest = function->doc + first_sentence_size(function->doc);
    return rest + strspn(rest, " \n");
}

const char *signature_lines(const kiln_function *function, const char *name, const char *indent) {
    buffer out = {0};
    for (size_t i = 0; i < kiln_form_count(function); i++)
        append_format(&out, "%s%s%s\n", indent, name, function->forms[i].signature);
    return text_of(out);
}

/* The size of the string literal, word or other character at `text`. */
static size_t token_size(const char *text) {
    if (*text != '\'' && *text != '"') {
        size_t word_size = strspn(text, LETTERS DIGITS "_");
        return word_size > 0 ? word_size : 1;
    }
    size_t size = 1;
    while (text[size] != '\0' && text[size] != *text)
        size += text[size] == '\\' && text[size + 1] != '\0' ? 2 : 1;
    return text[size] == '\0' ? size : size + 1;
}

static const char *with_calls_renamed(const char *call, const char *old, const char *name) {
    buffer out = {0};
    for (size_t size; *call != '\0'; call += size) {
        size = token_size(call);
        if (call[size] == '(' && kiln_is_word(kiln_string(call, size), old))
            append(&out, name);
        else
            append_bytes(&out, call, size);
    }
    return text_of(out);
}

const char *example_lines(const kiln_function *function, const char *name, const char *indent) {
    buffer out = {0};
    for (size_t i = 0; i < kiln_example_count(function); i++) {
        const kiln_example *example = &function->examples[i];
        append_format(&out, "%s> %s", indent,
                      with_calls_renamed(example->call, function->name, name));
        if (example->over != NULL)
            append_format(&out, "  -- over %s", *example->over ? example->over : "no rows");
        if (example->fails != NULL)
            append_format(&out, "\n%sfails: %s\n", indent, example->fails);
        else
            append_format(&out, "\n%s%s\n", indent, *example->gives ? example->gives : "(no rows)");
    }
    return text_of(out);
}
