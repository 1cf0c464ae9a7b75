#include "library/ip/address.h"

static kiln_status number_to_address(kiln_call *call, const kiln_value *arg) {
    if (arg[0].integer < 0 || arg[0].integer > UINT32_MAX)
        return KILN_OK;
    kiln_buffer out = kiln_new_buffer(call);
    ip_write_address(&out, ip_v4((uint32_t)arg[0].integer));
    return kiln_return(call, kiln_buffer_string(&out));
}

const kiln_function kiln_fn_inet_ntoa = {
    .name = "inet_ntoa",
    .doc = "The IPv4 address that a number stands for. NULL outside 0 to 4294967295.",
    .forms = {{"(n bigint) -> string", .scalar = number_to_address}},
    .examples = {{"inet_ntoa(3221225985)", .gives = "'192.0.2.1'"},
                 {"inet_ntoa(-1)", .gives = "NULL"}},
};
