#include "library/url/public_suffix.h"

#include "library/url/punycode.h"
#include "library/url/query.h"
#include "library/url/tables.h"

enum { IS_SUFFIX = 1, HAS_WILDCARD = 2, IS_EXCEPTION = 4 };

static kiln_status add_rule(kiln_call *call, kiln_dict *index, kiln_value name) {
    int64_t says = IS_SUFFIX;
    if (kiln_take_byte(&name, '!'))
        says = IS_EXCEPTION;
    else if (kiln_take_byte(&name, '*') && kiln_take_byte(&name, '.'))
        says |= HAS_WILDCARD;
    for (; name.size > 0; kiln_skip_bytes(&name, text_before(name, '.').size + 1)) {
        kiln_value *known;
        KILN_TRY(kiln_entry(call, index, name, &known));
        *known = kiln_integer(known->integer | says);
        says = 0;
    }
    return KILN_OK;
}

kiln_status index_public_suffixes(kiln_call *call, kiln_dict *index) {
    for (kiln_value rest = kiln_c_string(public_suffix_rules); rest.size > 0;) {
        kiln_value rule = text_before(rest, ' ');
        KILN_TRY(add_rule(call, index, rule));
        kiln_skip_bytes(&rest, rule.size + 1);
    }
    return KILN_OK;
}

/* Adds the label before `ending`, which is empty at first. False if there is none. */
static bool extend(kiln_value host, kiln_value *ending) {
    if (ending->size == host.size)
        return false;
    size_t start = host.size - ending->size - 1;
    while (start > 0 && host.bytes[start - 1] != '.')
        start--;
    *ending = kiln_slice(host, start, SIZE_MAX);
    return true;
}

static size_t count_suffix_labels(const kiln_dict *index, kiln_value host) {
    size_t longest = 1;
    kiln_value ending = kiln_null();
    for (size_t labels = 1; extend(host, &ending); labels++) {
        const kiln_value *says = kiln_get(index, ending);
        if (says == NULL)
            break;
        if (says->integer & IS_EXCEPTION)
            return labels - 1;
        if (says->integer & IS_SUFFIX)
            longest = says->integer & HAS_WILDCARD ? labels + 1 : labels;
    }
    return longest;
}

/* The list is in Unicode. */
static kiln_value in_unicode(kiln_call *call, kiln_value host) {
    if (kiln_find_text(host, kiln_c_string("xn--"), 0) < 0)
        return host;
    kiln_buffer out = kiln_new_buffer(call);
    while (host.size > 0) {
        kiln_value label = text_before(host, '.');
        write_unicode_label(&out, label);
        kiln_skip_bytes(&host, label.size);
        if (kiln_take_byte(&host, '.'))
            kiln_write_byte(&out, '.');
    }
    return kiln_buffer_string(&out);
}

kiln_value registered_domain(kiln_call *call, const kiln_dict *index, kiln_value host) {
    kiln_value domain = kiln_null();
    for (size_t left = count_suffix_labels(index, in_unicode(call, host)) + 1; left > 0; left--) {
        if (!extend(host, &domain))
            return kiln_null();
    }
    return domain;
}
