#include "library/url/public_suffix.h"
#include "library/url/query.h"

static kiln_status load_list(kiln_call *call, const kiln_value *arg) {
    (void)arg;
    return index_public_suffixes(call, call->site);
}

/* Browsers take a backslash for a slash. */
static bool ends_authority(char byte) {
    return byte == '/' || byte == '?' || byte == '#' || byte == '\\';
}

static kiln_value first_segment(kiln_value text) {
    size_t size = 0;
    while (size < text.size && !ends_authority(text.bytes[size]))
        size++;
    return kiln_slice(text, 0, size);
}

static kiln_value host_of(kiln_value url) {
    kiln_value authority = first_segment(url);
    kiln_value rest = kiln_slice(url, authority.size, SIZE_MAX);
    bool may_be_scheme = authority.size == 0 || authority.bytes[authority.size - 1] == ':';
    if (may_be_scheme && kiln_take_byte(&rest, '/') && kiln_take_byte(&rest, '/'))
        authority = first_segment(rest);
    size_t start = authority.size;
    while (start > 0 && authority.bytes[start - 1] != '@')
        start--;
    kiln_value host = text_before(kiln_slice(authority, start, SIZE_MAX), ':');
    if (host.size > 0 && host.bytes[host.size - 1] == '.')
        host.size--;
    return host;
}

/* No label is empty, and the last is no number. An IPv6 address was cut at its first colon. */
static bool is_name(kiln_value host) {
    bool label_is_empty = true;
    bool label_is_number = true;
    for (size_t i = 0; i < host.size; i++) {
        bool is_dot = host.bytes[i] == '.';
        if (is_dot && label_is_empty)
            return false;
        label_is_empty = is_dot;
        label_is_number = is_dot || (label_is_number && kiln_is_digit(host.bytes[i]));
    }
    return !label_is_number;
}

static kiln_status url_registered_domain(kiln_call *call, const kiln_value *arg) {
    kiln_value host = host_of(kiln_trim(arg[0]));
    if (!is_name(host))
        return KILN_OK;
    kiln_buffer lower = kiln_new_buffer(call);
    kiln_write_lower(&lower, host);
    return kiln_return(call, registered_domain(call, call->site, kiln_buffer_string(&lower)));
}

const kiln_function kiln_fn_url_registered_domain = {
    .name = "url_registered_domain",
    .doc = "Gives the domain that someone registered: a host's public suffix and one label more, "
           "in lower case. User, port and a final dot are ignored. An address, a bare suffix or a "
           "name with an empty label gives NULL. It uses the whole Public Suffix List, private "
           "section included, whose date is in `bundle.yaml`; an unlisted last label is a suffix. "
           "Unicode and `xn--` labels both match, and keep their form.",
    .forms = {{"(url_or_host string) -> string", .scalar = url_registered_domain,
               .prepare = load_list, .site_size = sizeof(kiln_dict)}},
    .examples = {{"url_registered_domain('https://www.Example.co.uk:8443/a')",
                  .gives = "'example.co.uk'"},
                 {"url_registered_domain('docs.team.github.io')", .gives = "'team.github.io'"},
                 {"url_registered_domain('co.uk')", .gives = "NULL"}},
};
