#include "kiln.h"

static const char alphabet[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

enum { FOREIGN = 0xFF };

/* By dialect and character: the six bits that it stands for, or FOREIGN. */
static uint8_t sextets[KILN_BASE64_LENIENT + 1][256];

__attribute__((constructor)) static void compute_sextets(void) {
    memset(sextets, FOREIGN, sizeof sextets);
    for (int dialect = 0; dialect <= KILN_BASE64_LENIENT; dialect++) {
        uint8_t standard_count = dialect == KILN_BASE64_URL ? 62 : 64;
        for (uint8_t i = 0; i < standard_count; i++)
            sextets[dialect][(uint8_t)alphabet[i]] = i;
        if (dialect != KILN_BASE64_PADDED) {
            sextets[dialect]['-'] = 62;
            sextets[dialect]['_'] = 63;
        }
    }
}

static inline void encode_group(char *to, const uint8_t *from) {
    uint32_t group = (uint32_t)from[0] << 16 | (uint32_t)from[1] << 8 | from[2];
    to[0] = alphabet[group >> 18];
    to[1] = alphabet[group >> 12 & 63];
    to[2] = alphabet[group >> 6 & 63];
    to[3] = alphabet[group & 63];
}

void kiln_write_base64(kiln_buffer *out, const void *bytes, size_t size) {
    size_t encoded_size = (size + 2) / 3 * 4;
    char *to = kiln_room(out, encoded_size);
    if (to == NULL)
        return;
    const uint8_t *from = bytes;
    for (; size >= 3; size -= 3, from += 3, to += 4)
        encode_group(to, from);
    if (size > 0) {
        uint8_t last[3] = {0};
        memcpy(last, from, size);
        encode_group(to, last);
        memset(to + size + 1, '=', 3 - size);
    }
    out->size += encoded_size;
}

/* False, with nothing written, if any of the four characters is foreign. */
static inline bool decode_group(char *to, const uint8_t *from, const uint8_t *sextet) {
    uint32_t a = sextet[from[0]], b = sextet[from[1]], c = sextet[from[2]], d = sextet[from[3]];
    if ((a | b | c | d) == FOREIGN)
        return false;
    to[0] = (char)(a << 2 | b >> 4);
    to[1] = (char)(b << 4 | c >> 2);
    to[2] = (char)(c << 6 | d);
    return true;
}

/* Whether `rest` may follow a last group of `count` characters, for a strict dialect. */
static bool is_right_ending(kiln_value rest, size_t count, kiln_base64_dialect dialect) {
    size_t at = 0;
    while (at < rest.size && rest.bytes[at] == '=')
        at++;
    bool is_padded = at == (4 - count) % 4 || (at == 0 && dialect == KILN_BASE64_URL);
    while (at < rest.size && dialect == KILN_BASE64_PADDED && kiln_is_space(rest.bytes[at]))
        at++;
    return count != 1 && is_padded && at == rest.size;
}

bool kiln_decode_base64(kiln_buffer *out, kiln_value text, kiln_base64_dialect dialect) {
    char *to = kiln_room(out, text.size / 4 * 3 + 3);
    if (to == NULL)
        return false;
    const uint8_t *from = (const uint8_t *)text.bytes;
    const uint8_t *sextet = sextets[dialect];
    uint8_t group[4];
    size_t count = 0;
    size_t at = 0;
    while (at < text.size && from[at] != '=') {
        if (count == 0 && at + 4 <= text.size && decode_group(to, from + at, sextet)) {
            at += 4;
            to += 3;
            continue;
        }
        uint8_t character = from[at++];
        bool is_spacing =
            dialect == KILN_BASE64_PADDED && count == 0 && kiln_is_space((char)character);
        if (sextet[character] != FOREIGN)
            group[count++] = character;
        else if (dialect != KILN_BASE64_LENIENT && !is_spacing)
            return false;
        if (count == 4) {
            decode_group(to, group, sextet);
            to += 3;
            count = 0;
        }
    }
    if (count > 1) {
        memset(group + count, alphabet[0], 4 - count);
        decode_group(to, group, sextet);
        to += count - 1;
    }
    out->size = (size_t)(to - out->bytes);
    return dialect == KILN_BASE64_LENIENT ||
           is_right_ending(kiln_slice(text, at, SIZE_MAX), count, dialect);
}
