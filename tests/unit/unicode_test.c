#include "tests/unit/support.h"

static const char *mapped(void (*write)(kiln_buffer *, kiln_value), const char *text) {
    kiln_buffer out = kiln_new_buffer(test_call());
    write(&out, kiln_c_string(text));
    return kiln_buffer_c_string(&out);
}

Test(unicode, only_ascii_letters_change_among_ascii) {
    char all[128] = "", upper[128] = "", lower[128] = "";
    for (int c = 1; c < 128; c++) {
        all[c - 1] = (char)c;
        upper[c - 1] = kiln_to_capital((char)c);
        lower[c - 1] = kiln_to_small((char)c);
    }
    for (int start = 0; start < 127; start++) {
        cr_expect_str_eq(mapped(kiln_write_upper, all + start), upper + start);
        cr_expect_str_eq(mapped(kiln_write_lower, all + start), lower + start);
    }
}

Test(unicode, one_letter_may_become_several) {
    cr_expect_str_eq(mapped(kiln_write_upper, "straße ﬃ ᾀ ŉ ẞ İ ı ǆ"), "STRASSE FFI ἈΙ ʼN ẞ İ I Ǆ");
    cr_expect_str_eq(mapped(kiln_write_lower, "İI ẞ 𐐀"), "i\u0307i ß 𐐨");
}

Test(unicode, sigma_is_final_only_at_the_end_of_a_word) {
    cr_expect_str_eq(mapped(kiln_write_lower, "ΟΔΟΣ ΣΟΦΟΣ. Σ ΑΣ_Α ΑΣ__Α"),
                     "οδος σοφος. σ ασ_α ας__α");
}

Test(unicode, a_stray_byte_is_one_replacement_character) {
    cr_expect_str_eq(mapped(kiln_write_upper, "x\xFFy\xE2\x82"), "X\uFFFDY\uFFFD\uFFFD");
    cr_expect_str_eq(mapped(kiln_write_lower, "\x80\x80Σ"), "\uFFFD\uFFFDσ");
}

Test(unicode, text_is_cut_between_characters) {
    kiln_value text = kiln_c_string("é😀z");
    cr_expect_str_eq(test_literal(kiln_first_characters(text, 0), NULL), "''");
    cr_expect_str_eq(test_literal(kiln_first_characters(text, 2), NULL), "'é😀'");
    cr_expect_str_eq(test_literal(kiln_first_characters(text, 4), NULL), "'é😀z'");
}
