#include "library/date/pattern.h"

#include <time.h>

enum { LONGEST_PATTERN = 10000, SHORT_YEARS_IN_THE_PAST = 80 };

static bool is_number(const kiln_date_token *token) {
    if (token->letter == 'M')
        return token->length <= 2;
    return token->letter != 0 && strchr("yYxdDweHkKhmsSC", token->letter) != NULL;
}

static kiln_date_token take_field(kiln_value *rest) {
    kiln_date_token token = {.letter = rest->bytes[0]};
    while (kiln_take_byte(rest, token.letter))
        token.length++;
    return token;
}

/* The text goes to `*room`, which moves past it. A quote left open ends with the pattern. */
static kiln_date_token take_literal(kiln_value *rest, char **room) {
    char *text = *room;
    size_t size = 0;
    bool is_quoted = false;
    while (rest->size > 0 && (is_quoted || !kiln_is_letter(rest->bytes[0]))) {
        char c = rest->bytes[0];
        kiln_skip_bytes(rest, 1);
        if (c == '\'' && !kiln_take_byte(rest, '\''))
            is_quoted = !is_quoted;
        else
            text[size++] = c;
    }
    *room += size;
    return (kiln_date_token){.literal = kiln_string(text, size)};
}

kiln_status kiln_compile_date_pattern(kiln_call *call, kiln_value source, void **compiled) {
    if (source.size == 0)
        return kiln_fail(call, "the pattern is empty");
    if (source.size > LONGEST_PATTERN)
        return kiln_fail(call, "the pattern is longer than %d bytes", LONGEST_PATTERN);
    kiln_date_pattern *pattern = kiln_allocate(call, 1, sizeof *pattern);
    kiln_date_token *tokens = kiln_allocate(call, source.size, sizeof *tokens);
    char *literals = kiln_allocate(call, source.size, 1);
    if (pattern == NULL || tokens == NULL || literals == NULL)
        return KILN_FAILED;

    size_t count = 0;
    for (kiln_value rest = source; rest.size > 0; count++) {
        kiln_date_token token =
            kiln_is_letter(rest.bytes[0]) ? take_field(&rest) : take_literal(&rest, &literals);
        if (token.letter != 0 && !is_number(&token) && strchr("MEaGZz", token.letter) == NULL)
            return kiln_fail(
                call, "the pattern %s has the unknown letter %c; put literal text in single quotes",
                kiln_show(call, source), token.letter);
        if (count > 0)
            tokens[count - 1].precedes_number = is_number(&token);
        tokens[count] = token;
    }
    int64_t this_year = kiln_civil_from_days(time(NULL) / KILN_SECONDS_A_DAY).year;
    *pattern = (kiln_date_pattern){.source = source,
                                   .tokens = tokens,
                                   .count = count,
                                   .first_short_year = this_year - SHORT_YEARS_IN_THE_PAST};
    *compiled = pattern;
    return KILN_OK;
}
