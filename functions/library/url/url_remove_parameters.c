#include "library/url/query.h"

static kiln_status compile_names(kiln_call *call, kiln_value names, void **compiled) {
    kiln_list *set = kiln_allocate_zeros(call, 1, sizeof *set);
    *compiled = set;
    return set == NULL ? KILN_FAILED : kiln_add_all(call, set, names);
}

static kiln_status url_remove_parameters(kiln_call *call, const kiln_value *arg) {
    kiln_value url = arg[0];
    kiln_value query = url_query(url);
    if (kiln_is_null(query))
        return kiln_return(call, url);
    size_t start = (size_t)(query.bytes - url.bytes);
    kiln_value fragment = kiln_slice(url, start + query.size, SIZE_MAX);

    kiln_buffer out = kiln_new_buffer(call);
    kiln_write(&out, url.bytes, start);
    bool is_first = true;
    for (url_parameter parameter; take_parameter(&query, &parameter);) {
        if (kiln_contains(call->compiled[1], parameter.name))
            continue;
        if (!is_first)
            kiln_write_byte(&out, '&');
        kiln_write_string(&out, parameter.whole);
        is_first = false;
    }
    kiln_write_string(&out, fragment);
    return kiln_return(call, kiln_buffer_string(&out));
}

const kiln_function kiln_fn_url_remove_parameters = {
    .name = "url_remove_parameters",
    .doc = "Gives `url` without the query parameters in `names`. Names are compared as written, "
           "with no decoding, and NULL ones are skipped. All else stays as it is, even a `?` with "
           "nothing left after it.",
    .forms = {{"(url string, names array<string>) -> string", .scalar = url_remove_parameters,
               .compile = {[1] = compile_names}}},
    .examples = {{"url_remove_parameters('/p?utm_source=x&id=7#top', array('utm_source'))",
                  .gives = "'/p?id=7#top'"}},
};
