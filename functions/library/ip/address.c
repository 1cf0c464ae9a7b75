#include "library/ip/address.h"

#include <arpa/inet.h>

enum { GROUPS = 8, GROUP_BITS = 16 };

bool ip_from_bytes(kiln_value bytes, ip_network *address) {
    if (bytes.size != IPV4_BITS / 8 && bytes.size != IPV6_BITS / 8)
        return false;
    kiln_uint128 number = 0;
    for (size_t i = 0; i < bytes.size; i++)
        number = number << 8 | (uint8_t)bytes.bytes[i];
    int width = (int)bytes.size * 8;
    *address = (ip_network){number, width, width};
    return true;
}

bool ip_parse_address(kiln_value text, ip_network *address) {
    char terminated[INET6_ADDRSTRLEN];
    if (text.size == 0 || text.size >= sizeof terminated ||
        memchr(text.bytes, 0, text.size) != NULL)
        return false;
    memcpy(terminated, text.bytes, text.size);
    terminated[text.size] = '\0';
    bool is_v6 = memchr(text.bytes, ':', text.size) != NULL;
    uint8_t bytes[IPV6_BITS / 8];
    return inet_pton(is_v6 ? AF_INET6 : AF_INET, terminated, bytes) == 1 &&
           ip_from_bytes(kiln_binary(bytes, (is_v6 ? IPV6_BITS : IPV4_BITS) / 8), address);
}

bool ip_parse_network(kiln_value text, ip_network *network) {
    int64_t slash = kiln_find_text(text, kiln_c_string("/"), 0);
    if (slash < 0)
        return ip_parse_address(text, network);
    kiln_value rest = kiln_slice(text, (size_t)slash + 1, SIZE_MAX);
    int64_t prefix = 0;
    if (!ip_parse_address(kiln_slice(text, 0, (size_t)slash), network) ||
        kiln_take_digits(&rest, KILN_MAX_BYTES, &prefix) == 0 || rest.size > 0 ||
        prefix > network->width)
        return false;
    network->prefix = (int)prefix;
    return true;
}

static void write_dotted(kiln_buffer *out, uint32_t number) {
    for (int shift = 24; shift >= 0; shift -= 8) {
        kiln_write_integer(out, number >> shift & 0xFF);
        if (shift > 0)
            kiln_write_byte(out, '.');
    }
}

static unsigned group_at(kiln_uint128 number, int index) {
    return (uint16_t)(number >> (GROUPS - 1 - index) * GROUP_BITS);
}

static void write_groups(kiln_buffer *out, kiln_uint128 number, int first, int end) {
    for (int i = first; i < end; i++) {
        if (i > first)
            kiln_write_byte(out, ':');
        unsigned group = group_at(number, i);
        for (int shift = GROUP_BITS - 4; shift >= 0; shift -= 4) {
            if (group >> shift != 0 || shift == 0)
                kiln_write_byte(out, "0123456789abcdef"[group >> shift & 0xF]);
        }
    }
}

/* The first of the longest runs of two or more zero groups is left out. */
static void write_shortened(kiln_buffer *out, kiln_uint128 number) {
    int longest = 0, longest_end = 0;
    for (int i = 0, run = 0; i < GROUPS; i++) {
        run = group_at(number, i) == 0 ? run + 1 : 0;
        if (run > longest) {
            longest = run;
            longest_end = i + 1;
        }
    }
    if (longest < 2) {
        write_groups(out, number, 0, GROUPS);
        return;
    }
    write_groups(out, number, 0, longest_end - longest);
    kiln_write_c_string(out, "::");
    write_groups(out, number, longest_end, GROUPS);
}

/* Not inet_ntop, which gives ::102:304 a dotted tail too. */
void ip_write_address(kiln_buffer *out, ip_network address) {
    if (ip_is_mapped(address))
        kiln_write_c_string(out, "::ffff:");
    if (address.width == IPV4_BITS || ip_is_mapped(address))
        write_dotted(out, (uint32_t)address.number);
    else
        write_shortened(out, address.number);
}
