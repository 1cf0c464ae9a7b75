/* Strings as characters. A byte that is not part of valid UTF-8 reads as U+FFFD. */
#ifndef KILN_UNICODE_H
#define KILN_UNICODE_H

#include "kiln/buffer.h"

/* The character at byte `*at`, which must be inside `text`, and which moves past it. */
int32_t kiln_next_character(kiln_value text, size_t *at);

void kiln_write_character(kiln_buffer *out, int32_t character);

bool kiln_is_ascii(kiln_value text);

/* `text` as valid UTF-8: each broken sequence becomes one U+FFFD, as when Java decodes it. */
kiln_value kiln_repair_text(kiln_call *call, kiln_value text);

/* At most the first `count` characters. */
kiln_value kiln_first_characters(kiln_value text, size_t count);

/* Unicode's full case mappings, as Java applies them in the root locale. */
void kiln_write_upper(kiln_buffer *out, kiln_value text);
void kiln_write_lower(kiln_buffer *out, kiln_value text);

#endif
