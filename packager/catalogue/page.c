#include "packager/catalogue/page.h"

#include "packager/support/hiveql.h"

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

static const char *with_calls_renamed(const char *call, const char *old, const char *name) {
    buffer out = {0};
    token_list tokens = hiveql_tokens(call);
    FOR_EACH(each, &tokens) {
        const char *called = called_name(&tokens, each);
        if (called == NULL || !same_text(called, old))
            continue;
        append_format(&out, "%.*s%s", (int)(each->start - call), call, name);
        call = each->start + each->size;
    }
    append(&out, call);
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
