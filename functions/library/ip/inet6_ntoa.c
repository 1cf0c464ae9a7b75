#include "library/ip/address.h"

static kiln_status inet6_ntoa(kiln_call *call, const kiln_value *arg) {
    ip_network address;
    if (!ip_from_bytes(arg[0], &address))
        return KILN_OK;
    kiln_buffer out = kiln_new_buffer(call);
    ip_write_address(&out, address);
    return kiln_return(call, kiln_buffer_string(&out));
}

const kiln_function kiln_fn_inet6_ntoa = {
    .name = "inet6_ntoa",
    .doc = "The text of an address of 4 or 16 bytes, or NULL for another length. IPv6 is written "
           "in RFC 5952's short form, and only `::ffff:a.b.c.d` has a dotted tail.",
    .forms = {{"(b binary) -> string", .scalar = inet6_ntoa}},
    .examples = {{"inet6_ntoa(unhex('C0000201'))", .gives = "'192.0.2.1'"},
                 {"inet6_ntoa(unhex('20010DB8000000000000000000000001'))",
                  .gives = "'2001:db8::1'"}},
};
