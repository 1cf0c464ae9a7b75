#include "library/url/query.h"

static kiln_status url_extract_parameter(kiln_call *call, const kiln_value *arg) {
    kiln_value query = url_query(arg[0]);
    for (url_parameter parameter; take_parameter(&query, &parameter);) {
        if (parameter.whole.size > 0 && kiln_equal(decode_url_text(call, parameter.name), arg[1]))
            return kiln_return(call, decode_url_text(call, parameter.value));
    }
    return KILN_OK;
}

const kiln_function kiln_fn_url_extract_parameter = {
    .name = "url_extract_parameter",
    .doc = "Gives the first value of the query parameter `name`, decoded, or NULL if there is "
           "none. The URL is read as by `url_extract_parameters`; the name's case matters.",
    .forms = {{"(url string, name string) -> string", .scalar = url_extract_parameter}},
    .examples = {{"url_extract_parameter('https://example.com/?q=a+b', 'q')", .gives = "'a b'"},
                 {"url_extract_parameter('https://example.com/?q=a+b', 'p')", .gives = "NULL"}},
};
