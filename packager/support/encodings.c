#include "packager/support/encodings.h"

#include "core/site.h"
#include "library/json/writer.h"

static const char *encode(void (*write)(kiln_buffer *out, kiln_value input), kiln_value input) {
    kiln_site *site = kiln_site_new();
    if (site == NULL)
        fail("out of memory");
    kiln_buffer out = kiln_new_buffer(kiln_site_call(site));
    write(&out, input);
    kiln_value written = kiln_buffer_string(&out);
    const char *copy = copy_text(written.bytes, written.size);
    kiln_site_free(site);
    return copy;
}

const char *json_quoted(const char *text) {
    return encode(json_write_string, kiln_string(text, strlen(text)));
}

static void write_base64(kiln_buffer *out, kiln_value input) {
    kiln_write_base64(out, input.bytes, input.size);
}

const char *base64_of(const void *bytes, size_t size) {
    return encode(write_base64, kiln_binary(bytes, size));
}
