#include "tests/unit/support.h"

static const char *decoded(const char *text, kiln_base64_dialect dialect) {
    kiln_buffer out = kiln_new_buffer(test_call());
    return kiln_decode_base64(&out, kiln_c_string(text), dialect) ? kiln_buffer_c_string(&out)
                                                                  : "bad";
}

Test(base64, groups_are_padded) {
    const char *texts[] = {"", "aw==", "a2k=", "a2ls", "a2lsbg=="};
    for (size_t size = 0; size < COUNT_OF(texts); size++) {
        kiln_buffer out = kiln_new_buffer(test_call());
        kiln_write_base64(&out, "kiln", size);
        cr_expect_str_eq(kiln_buffer_c_string(&out), texts[size]);
    }
}

Test(base64, any_bytes_come_back) {
    char bytes[300];
    for (size_t size = 0; size < sizeof bytes; size++) {
        kiln_buffer text = kiln_new_buffer(test_call()), back = kiln_new_buffer(test_call());
        kiln_write_base64(&text, bytes, size);
        cr_assert(kiln_decode_base64(&back, kiln_buffer_string(&text), KILN_BASE64_PADDED));
        cr_assert(kiln_equal(kiln_buffer_binary(&back), kiln_binary(bytes, size)));
        bytes[size] = (char)test_random(UINT64_MAX);
    }
}

Test(base64, each_dialect_takes_its_own_forms) {
    const struct {
        const char *text, *padded, *url, *lenient;
    } rows[] = {
        {"a2lsbg==", "kiln", "kiln", "kiln"},
        {"a2lsbg", "bad", "kiln", "kiln"},
        {"a2lsbg=", "bad", "bad", "kiln"},
        {"a2ls====", "bad", "bad", "kil"},
        {"a2lsb", "bad", "bad", "kil"},
        {" a2ls\r\nbg==\n", "kiln", "bad", "kiln"},
        {"a2 lsbg==", "bad", "bad", "kiln"},
        {"aw==aw==", "bad", "bad", "k"},
        {"Pj4+Pz8/", ">>>???", "bad", ">>>???"},
        {"Pj4-Pz8_", "bad", ">>>???", ">>>???"},
        {"aéx==", "bad", "bad", "k"},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        const char *text = rows[i].text;
        cr_expect_str_eq(decoded(text, KILN_BASE64_PADDED), rows[i].padded, "%s", text);
        cr_expect_str_eq(decoded(text, KILN_BASE64_URL), rows[i].url, "%s", text);
        cr_expect_str_eq(decoded(text, KILN_BASE64_LENIENT), rows[i].lenient, "%s", text);
    }
}
