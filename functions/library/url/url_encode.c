#include "kiln.h"

static bool stays(char byte) {
    return kiln_is_letter(byte) || kiln_is_digit(byte) || byte == '-' || byte == '_' ||
           byte == '.' || byte == '*';
}

static kiln_status url_encode(kiln_call *call, const kiln_value *arg) {
    static const char digits[] = "0123456789ABCDEF";
    kiln_value text = kiln_repair_text(call, arg[0]);
    char *encoded = kiln_allocate(call, text.size, 3);
    if (encoded == NULL)
        return KILN_FAILED;
    size_t size = 0;
    for (size_t i = 0; i < text.size; i++) {
        char byte = text.bytes[i];
        if (stays(byte)) {
            encoded[size++] = byte;
        } else if (byte == ' ') {
            encoded[size++] = '+';
        } else {
            encoded[size++] = '%';
            encoded[size++] = digits[(uint8_t)byte >> 4];
            encoded[size++] = digits[byte & 15];
        }
    }
    return kiln_return(call, kiln_string(encoded, size));
}

const kiln_function kiln_fn_url_encode = {
    .name = "url_encode",
    .doc = "Form-encodes `s`, for a URL's query. ASCII letters, digits and `-_.*` stay, a space "
           "becomes `+`, and every other byte of UTF-8 becomes `%XX`.",
    .forms = {{"(s string) -> string", .scalar = url_encode}},
    .examples = {{"url_encode('café & tea')", .gives = "'caf%C3%A9+%26+tea'"}},
};
