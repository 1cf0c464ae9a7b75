/* IPv4 and IPv6 addresses and networks. Nothing here resolves a name. */
#ifndef KILN_IP_ADDRESS_H
#define KILN_IP_ADDRESS_H

#include "kiln.h"

enum { IPV4_BITS = 32, IPV6_BITS = 128 };

/* An address is a network whose prefix is its whole width. */
typedef struct ip_network {
    kiln_uint128 number;
    int width;
    int prefix;
} ip_network;

static inline ip_network ip_v4(uint32_t number) {
    return (ip_network){number, IPV4_BITS, IPV4_BITS};
}

/* Whether it is ::ffff:a.b.c.d. */
static inline bool ip_is_mapped(ip_network address) {
    return address.number >> IPV4_BITS == 0xFFFF;
}

/* The lowest address of the network of `prefix` bits that holds `address`. */
static inline kiln_uint128 ip_first(ip_network address, int prefix) {
    int host_bits = address.width - prefix;
    return prefix == 0 ? 0 : address.number >> host_bits << host_bits;
}

static inline bool ip_contains(ip_network outer, ip_network inner) {
    return outer.width == inner.width && outer.prefix <= inner.prefix &&
           ip_first(outer, outer.prefix) == ip_first(inner, outer.prefix);
}

/* From 4 or 16 bytes in network order. */
bool ip_from_bytes(kiln_value bytes, ip_network *address);

bool ip_parse_address(kiln_value text, ip_network *address);

/* An address, with or without a slash and a prefix length. */
bool ip_parse_network(kiln_value text, ip_network *network);

/* Dotted, or as RFC 5952 has it. */
void ip_write_address(kiln_buffer *out, ip_network address);

#endif
