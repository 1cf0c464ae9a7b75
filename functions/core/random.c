#include "kiln.h"

#include <errno.h>
#include <stdio.h>

enum { UUID_BYTES = 16, VERSION_BYTE = 6, VARIANT_BYTE = 8 };

/* The device works on every kernel and glibc that the library runs on; getrandom does not. */
static kiln_status refill(kiln_call *call, kiln_random *random) {
    FILE *device = fopen("/dev/urandom", "rbe");
    if (device == NULL)
        return kiln_fail(call, "cannot open /dev/urandom: %s", strerror(errno));
    random->left = fread(random->bytes, 1, sizeof random->bytes, device);
    fclose(device);
    return random->left >= UUID_BYTES ? KILN_OK : kiln_fail(call, "cannot read /dev/urandom");
}

kiln_status kiln_random_uuid(kiln_call *call, kiln_random *random, char text[KILN_UUID_SIZE]) {
    static const char digits[] = "0123456789abcdef";
    if (random->left < UUID_BYTES)
        KILN_TRY(refill(call, random));
    random->left -= UUID_BYTES;
    uint8_t *bytes = &random->bytes[random->left];
    bytes[VERSION_BYTE] = (bytes[VERSION_BYTE] & 0x0F) | 0x40;
    bytes[VARIANT_BYTE] = (bytes[VARIANT_BYTE] & 0x3F) | 0x80;

    for (int i = 0; i < UUID_BYTES; i++) {
        if (i == 4 || i == 6 || i == 8 || i == 10)
            *text++ = '-';
        *text++ = digits[bytes[i] >> 4];
        *text++ = digits[bytes[i] & 0x0F];
    }
    return KILN_OK;
}
