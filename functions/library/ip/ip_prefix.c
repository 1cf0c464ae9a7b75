#include "library/ip/address.h"

static kiln_status check_bits(kiln_call *call, int64_t bits, int most) {
    if (bits >= 0 && bits <= most)
        return KILN_OK;
    return kiln_fail(call, "bits must be from 0 to 32 for IPv4, or to 128 for IPv6, not %d",
                     (int)bits);
}

static kiln_status check_constant(kiln_call *call, const kiln_value *arg) {
    return check_bits(call, arg[1].integer, IPV6_BITS);
}

static kiln_status ip_prefix(kiln_call *call, const kiln_value *arg) {
    ip_network address;
    if (!ip_parse_address(arg[0], &address))
        return KILN_OK;
    KILN_TRY(check_bits(call, arg[1].integer, address.width));
    address.number = ip_first(address, (int)arg[1].integer);
    kiln_buffer out = kiln_new_buffer(call);
    ip_write_address(&out, address);
    kiln_write_byte(&out, '/');
    kiln_write_integer(&out, arg[1].integer);
    return kiln_return(call, kiln_buffer_string(&out));
}

const kiln_function kiln_fn_ip_prefix = {
    .name = "ip_prefix",
    .doc =
        "The network of `bits` bits that holds an address, in CIDR form, for masking and "
        "grouping. `bits` outside 0 to 32 for IPv4, or 0 to 128 for IPv6, is an error. Text that "
        "is no address gives NULL, as in inet6_aton.",
    .forms = {{"(ip string, bits int) -> string", .scalar = ip_prefix, .prepare = check_constant}},
    .examples = {{"ip_prefix('192.0.2.201', 24)", .gives = "'192.0.2.0/24'"},
                 {"ip_prefix('2001:DB8:abcd:12::1', 48)", .gives = "'2001:db8:abcd::/48'"},
                 {"ip_prefix('192.0.2.201', 48)", .fails = "bits must be from 0 to 32"}},
};
