#include "library/ip/address.h"

/* Text that is no network compiles to a null pointer. */
static kiln_status compile_network(kiln_call *call, kiln_value text, void **compiled) {
    *compiled = ip_parse_network(text, call->site) ? call->site : NULL;
    return KILN_OK;
}

static kiln_status is_subnet_of(kiln_call *call, const kiln_value *arg) {
    const ip_network *outer = call->compiled[0];
    ip_network inner;
    if (outer == NULL || !ip_parse_network(arg[1], &inner))
        return KILN_OK;
    return kiln_return(call, kiln_boolean(ip_contains(*outer, inner)));
}

const kiln_function kiln_fn_is_subnet_of = {
    .name = "is_subnet_of",
    .doc = "Whether an address or network lies inside the network `cidr`. Host bits in a network "
           "are ignored, and a bare address is a network of one. IPv4 is never inside IPv6 or the "
           "reverse, and `::ffff:a.b.c.d` is IPv6. NULL if either is unreadable, as in inet6_aton.",
    .forms = {{"(cidr string, ip_or_cidr string) -> boolean", .scalar = is_subnet_of,
               .compile = {compile_network}, .site_size = sizeof(ip_network)}},
    .examples = {{"is_subnet_of('10.0.0.0/8', '10.1.2.3')", .gives = "true"},
                 {"is_subnet_of('2001:db8::/48', '2001:db8::/32')", .gives = "false"},
                 {"is_subnet_of('10.0.0.0/8', '10.1')", .gives = "NULL"}},
};
