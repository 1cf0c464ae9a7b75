#include "packager/stores/secrets.h"

#include <ctype.h>
#include <stdlib.h>

enum { MAX_SHOWN = 400 };

static string_list secrets;

const char *kept_secret(const char *origin, const char *secret) {
    if (secret == NULL || *secret == '\0')
        return NULL;
    for (const char *c = secret; *c != '\0'; c++) {
        if (iscntrl((unsigned char)*c))
            fail("%s holds a line break or another control character", origin);
    }
    LIST_ADD(&secrets, secret);
    return secret;
}

static size_t secret_size_at(const char *text) {
    size_t longest = 0;
    FOR_EACH(secret, &secrets) {
        if (starts_with(text, *secret) && strlen(*secret) > longest)
            longest = strlen(*secret);
    }
    return longest;
}

const char *server_text(const char *text) {
    buffer out = {0};
    while (*text != '\0' && *text != '\n' && out.size < MAX_SHOWN) {
        size_t secret_size = secret_size_at(text);
        if (secret_size > 0)
            append(&out, "[hidden]");
        else
            append_bytes(&out, iscntrl((unsigned char)*text) ? " " : text, 1);
        text += secret_size > 0 ? secret_size : 1;
    }
    return text_of(out);
}

char *trimmed_copy(const char *text) {
    while (isspace((unsigned char)*text))
        text++;
    size_t size = strlen(text);
    while (size > 0 && isspace((unsigned char)text[size - 1]))
        size--;
    return copy_text(text, size);
}

const char *environment_setting(const char *name) {
    const char *value = getenv(name);
    value = trimmed_copy(value == NULL ? "" : value);
    return *value == '\0' ? NULL : value;
}
