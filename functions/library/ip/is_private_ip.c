#include "library/ip/address.h"

/* From IANA's special-purpose address registries. The first block that holds an address decides. */
static const struct {
    const char *network;
    bool is_private;
} blocks[] = {
    {"0.0.0.0/8", true},       {"10.0.0.0/8", true},       {"100.64.0.0/10", true},
    {"127.0.0.0/8", true},     {"169.254.0.0/16", true},   {"172.16.0.0/12", true},
    {"192.0.0.9/32", false},   {"192.0.0.10/32", false},   {"192.0.0.0/24", true},
    {"192.0.2.0/24", true},    {"192.168.0.0/16", true},   {"198.18.0.0/15", true},
    {"198.51.100.0/24", true}, {"203.0.113.0/24", true},   {"240.0.0.0/4", true},
    {"::/127", true},          {"64:ff9b:1::/48", true},   {"100::/64", true},
    {"2001:1::1/128", false},  {"2001:1::2/128", false},   {"2001:1::3/128", false},
    {"2001:3::/32", false},    {"2001:4:112::/48", false}, {"2001:20::/28", false},
    {"2001:30::/28", false},   {"2001::/23", true},        {"2001:db8::/32", true},
    {"2002::/16", true},       {"3fff::/20", true},        {"5f00::/16", true},
    {"fc00::/7", true},        {"fe80::/10", true},
};

enum { BLOCK_COUNT = sizeof blocks / sizeof *blocks };

static kiln_status read_blocks(kiln_call *call, const kiln_value *arg) {
    (void)arg;
    ip_network *networks = call->site;
    for (size_t i = 0; i < BLOCK_COUNT; i++)
        ip_parse_network(kiln_c_string(blocks[i].network), &networks[i]);
    return KILN_OK;
}

static kiln_status is_private_ip(kiln_call *call, const kiln_value *arg) {
    ip_network address;
    if (!ip_parse_address(arg[0], &address))
        return KILN_OK;
    if (ip_is_mapped(address))
        address = ip_v4((uint32_t)address.number);
    const ip_network *networks = call->site;
    for (size_t i = 0; i < BLOCK_COUNT; i++) {
        if (ip_contains(networks[i], address))
            return kiln_return(call, kiln_boolean(blocks[i].is_private));
    }
    return kiln_return(call, kiln_boolean(false));
}

const kiln_function kiln_fn_is_private_ip = {
    .name = "is_private_ip",
    .doc = "Whether an address is not globally reachable, by IANA's special-purpose registries. "
           "That covers private, shared, loopback, link-local, documentation and reserved "
           "addresses, but not multicast. `::ffff:a.b.c.d` is judged by its IPv4 address. Text "
           "that is no address gives NULL, as in inet6_aton.",
    .forms = {{"(ip string) -> boolean", .scalar = is_private_ip, .prepare = read_blocks,
               .site_size = BLOCK_COUNT * sizeof(ip_network)}},
    .examples = {{"is_private_ip('192.168.1.20')", .gives = "true"},
                 {"is_private_ip('2600::1')", .gives = "false"}},
};
