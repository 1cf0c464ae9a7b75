#include "library/ip/address.h"

static kiln_status inet6_aton(kiln_call *call, const kiln_value *arg) {
    ip_network address;
    if (!ip_parse_address(arg[0], &address))
        return KILN_OK;
    kiln_buffer out = kiln_new_buffer(call);
    for (int shift = address.width - 8; shift >= 0; shift -= 8)
        kiln_write_byte(&out, (char)(address.number >> shift));
    return kiln_return(call, kiln_buffer_binary(&out));
}

const kiln_function kiln_fn_inet6_aton = {
    .name = "inet6_aton",
    .doc = "An IPv4 address as 4 bytes, or an IPv6 address as 16, in network order. Other text "
           "gives NULL: that includes IPv4 with leading zeros or fewer than four parts, and "
           "zones, brackets, ports and spaces.",
    .forms = {{"(ip string) -> binary", .scalar = inet6_aton}},
    .examples = {{"inet6_aton('192.0.2.1')", .gives = "X'C0000201'"},
                 {"inet6_aton('2001:db8::1')", .gives = "X'20010DB8000000000000000000000001'"},
                 {"inet6_aton('fe80::1%eth0')", .gives = "NULL"}},
};
