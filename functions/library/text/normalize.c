#include "library/text/normal_form.h"

static const struct {
    const char *name;
    utf8proc_option_t options;
} normal_forms[] = {{"NFC", UTF8PROC_COMPOSE},
                    {"NFD", UTF8PROC_DECOMPOSE},
                    {"NFKC", UTF8PROC_COMPOSE | UTF8PROC_COMPAT},
                    {"NFKD", UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT}};

static kiln_status choose_form(kiln_call *call, const kiln_value *arg) {
    if (kiln_is_null(arg[1]))
        return KILN_OK;
    for (size_t i = 0; i < sizeof normal_forms / sizeof *normal_forms; i++) {
        if (kiln_is_word(arg[1], normal_forms[i].name)) {
            *(utf8proc_option_t *)call->site = normal_forms[i].options;
            return KILN_OK;
        }
    }
    return kiln_fail(call, "form must be NFC, NFD, NFKC or NFKD, not %s", kiln_show(call, arg[1]));
}

static kiln_status normalize(kiln_call *call, const kiln_value *arg) {
    if (kiln_is_null(arg[1]))
        return KILN_OK;
    return return_normal_form(call, arg[0], *(utf8proc_option_t *)call->site);
}

const kiln_function kiln_fn_normalize = {
    .name = "normalize",
    .doc = "Puts `s` in a Unicode normal form, so that text that looks the same compares equal. "
           "`form` is NFC, NFD, NFKC or NFKD, in either case. Bytes that are not UTF-8 become "
           "U+FFFD.",
    .forms = {{"(s string[, form const string? = 'NFC']) -> string", .scalar = normalize,
               .prepare = choose_form, .site_size = sizeof(utf8proc_option_t)}},
    .examples = {{"normalize('e\u0301')", .gives = "'\u00e9'"},
                 {"normalize('ﬁ①', 'NFKC')", .gives = "'fi1'"},
                 {"normalize('a', 'NFX')", .fails = "form must be"}},
};
