#include "library/ip/address.h"

static kiln_status address_to_number(kiln_call *call, const kiln_value *arg) {
    ip_network address;
    if (!ip_parse_address(arg[0], &address) || address.width != IPV4_BITS)
        return KILN_OK;
    return kiln_return(call, kiln_integer((int64_t)address.number));
}

const kiln_function kiln_fn_inet_aton = {
    .name = "inet_aton",
    .doc = "An IPv4 address as a number, as for range joins. NULL unless the text is four decimal "
           "parts from 0 to 255, with no leading zeros or spaces.",
    .forms = {{"(ip string) -> bigint", .scalar = address_to_number}},
    .examples = {{"inet_aton('192.0.2.1')", .gives = "3221225985"},
                 {"inet_aton('192.0.2.01')", .gives = "NULL"}},
};
