#include "kiln.h"

#include <sha1.h>

enum { UUID_SIZE = 16, UUID_TEXT_SIZE = 36, VERSION_BYTE = 6, VARIANT_BYTE = 8 };

static bool follows_hyphen(size_t byte) {
    return byte == 4 || byte == 6 || byte == 8 || byte == 10;
}

static bool read_uuid(kiln_value text, uint8_t *uuid) {
    if (text.size != UUID_TEXT_SIZE)
        return false;
    const char *at = text.bytes;
    for (size_t i = 0; i < UUID_SIZE; i++, at += 2) {
        if (follows_hyphen(i) && *at++ != '-')
            return false;
        int high = kiln_hex_digit(at[0]), low = kiln_hex_digit(at[1]);
        if (high < 0 || low < 0)
            return false;
        uuid[i] = (uint8_t)(high << 4 | low);
    }
    return true;
}

static void write_uuid(char *to, const uint8_t *uuid) {
    static const char digits[] = "0123456789abcdef";
    for (size_t i = 0; i < UUID_SIZE; i++) {
        if (follows_hyphen(i))
            *to++ = '-';
        *to++ = digits[uuid[i] >> 4];
        *to++ = digits[uuid[i] & 0xF];
    }
}

static kiln_status uuid_v5(kiln_call *call, const kiln_value *arg) {
    uint8_t namespace_id[UUID_SIZE];
    if (!read_uuid(arg[0], namespace_id))
        return KILN_OK;
    SHA1_CTX hash;
    uint8_t digest[SHA1_DIGEST_LENGTH];
    SHA1Init(&hash);
    SHA1Update(&hash, namespace_id, UUID_SIZE);
    SHA1Update(&hash, (const uint8_t *)arg[1].bytes, arg[1].size);
    SHA1Final(digest, &hash);
    digest[VERSION_BYTE] = (digest[VERSION_BYTE] & 0x0F) | 0x50;
    digest[VARIANT_BYTE] = (digest[VARIANT_BYTE] & 0x3F) | 0x80;

    char *text = kiln_allocate(call, UUID_TEXT_SIZE, 1);
    if (text == NULL)
        return KILN_FAILED;
    write_uuid(text, digest);
    return kiln_return(call, kiln_string(text, UUID_TEXT_SIZE));
}

const kiln_function kiln_fn_uuid_v5 = {
    .name = "uuid_v5",
    .doc = "The repeatable version 5 UUID of `name` within `namespace`, in lower case. NULL unless "
           "`namespace` is 8-4-4-4-12 hex digits, of either case.",
    .forms = {{"(namespace string, name string) -> string", .scalar = uuid_v5}},
    .examples = {{"uuid_v5('6ba7b810-9dad-11d1-80b4-00c04fd430c8', 'kiln.example')",
                  .gives = "'1776fae2-3566-5238-b9ea-e87a752dc868'"},
                 {"uuid_v5('dns', 'kiln.example')", .gives = "NULL"}},
};
