#include "library/url/query.h"

static kiln_status url_extract_parameters(kiln_call *call, const kiln_value *arg) {
    kiln_value query = url_query(arg[0]);
    kiln_dict found = {0};
    for (url_parameter parameter; take_parameter(&query, &parameter);) {
        if (parameter.whole.size == 0)
            continue;
        kiln_value *value;
        KILN_TRY(kiln_entry(call, &found, decode_url_text(call, parameter.name), &value));
        if (kiln_is_null(*value))
            *value = decode_url_text(call, parameter.value);
    }
    return kiln_return(call, kiln_dict_value(&found));
}

const kiln_function kiln_fn_url_extract_parameters = {
    .name = "url_extract_parameters",
    .doc = "Gives the parameters of a URL's query, decoded. The query runs from the first `?` to "
           "the first `#`, and only `&` separates. The first of a repeated name wins, a bare name "
           "maps to '', and a broken escape stays as written. No query gives an empty map.",
    .forms = {{"(url string) -> map<string,string>", .scalar = url_extract_parameters}},
    .examples = {{"url_extract_parameters('https://example.com/?q=a+b&new&q=c#top')",
                  .gives = "{'q': 'a b', 'new': ''}"}},
};
