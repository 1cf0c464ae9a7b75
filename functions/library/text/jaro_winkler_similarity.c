#include "kiln.h"

enum { ASCII_COUNT = 128, LONGEST_PREFIX = 4 };

typedef struct letter {
    int32_t character;
    uint32_t next_alike; /* a place from 1, or 0 */
    bool is_matched;
} letter;

typedef struct word {
    letter *letters;
    uint32_t count;
} word;

/* For each character, the first place where it is still free. This keeps matching linear. */
typedef struct free_places {
    uint32_t ascii[ASCII_COUNT];
    kiln_dict others;
} free_places;

static kiln_status read_word(kiln_call *call, kiln_value text, word *read) {
    *read = (word){.letters = kiln_allocate(call, text.size, sizeof(letter))};
    if (read->letters == NULL)
        return KILN_FAILED;
    for (size_t at = 0; at < text.size;)
        read->letters[read->count++] = (letter){.character = kiln_next_character(text, &at)};
    return KILN_OK;
}

static uint32_t first_free(const free_places *places, int32_t character) {
    if (character < ASCII_COUNT)
        return places->ascii[character];
    const kiln_value *place = kiln_get(&places->others, kiln_integer(character));
    return place == NULL ? 0 : (uint32_t)place->integer;
}

static kiln_status set_first_free(kiln_call *call, free_places *places, int32_t character,
                                  uint32_t place) {
    if (character >= ASCII_COUNT)
        return kiln_put(call, &places->others, kiln_integer(character), kiln_integer(place));
    places->ascii[character] = place;
    return KILN_OK;
}

static kiln_status match_letters(kiln_call *call, word a, word b, uint32_t *matches) {
    free_places places = {0};
    for (uint32_t place = b.count; place > 0; place--) {
        letter *own = &b.letters[place - 1];
        own->next_alike = first_free(&places, own->character);
        KILN_TRY(set_first_free(call, &places, own->character, place));
    }
    uint32_t half = (a.count > b.count ? a.count : b.count) / 2;
    uint32_t reach = half > 0 ? half - 1 : 0;
    for (uint32_t place = 1; place <= a.count; place++) {
        letter *own = &a.letters[place - 1];
        uint32_t other = first_free(&places, own->character);
        while (other != 0 && other + reach < place)
            other = b.letters[other - 1].next_alike;
        if (other != 0 && other <= place + reach) {
            own->is_matched = true;
            b.letters[other - 1].is_matched = true;
            other = b.letters[other - 1].next_alike;
            ++*matches;
        }
        KILN_TRY(set_first_free(call, &places, own->character, other));
    }
    return KILN_OK;
}

static uint32_t count_transpositions(word a, word b) {
    uint32_t out_of_order = 0;
    const letter *other = b.letters;
    for (uint32_t i = 0; i < a.count; i++) {
        if (!a.letters[i].is_matched)
            continue;
        while (!other->is_matched)
            other++;
        out_of_order += a.letters[i].character != other->character;
        other++;
    }
    return out_of_order / 2;
}

static uint32_t shared_prefix(word a, word b) {
    uint32_t size = 0;
    while (size < LONGEST_PREFIX && size < a.count && size < b.count &&
           a.letters[size].character == b.letters[size].character)
        size++;
    return size;
}

static kiln_status jaro_winkler_similarity(kiln_call *call, const kiln_value *arg) {
    word a;
    word b;
    uint32_t matches = 0;
    KILN_TRY(read_word(call, arg[0], &a));
    KILN_TRY(read_word(call, arg[1], &b));
    KILN_TRY(match_letters(call, a, b, &matches));
    if (matches == 0)
        return kiln_return(call, kiln_double(0));
    double common = matches;
    double in_order = common - count_transpositions(a, b);
    double jaro = (common / a.count + common / b.count + in_order / common) / 3;
    double bonus = jaro > 0.7 ? shared_prefix(a, b) * 0.1 * (1 - jaro) : 0;
    return kiln_return(call, kiln_double(jaro + bonus));
}

const kiln_function kiln_fn_jaro_winkler_similarity = {
    .name = "jaro_winkler_similarity",
    .doc = "How alike two strings are, from 0 to 1, with a bonus for a shared start. It compares "
           "code points, and case matters. Once the Jaro similarity exceeds 0.7, each of up to "
           "four shared leading characters closes a tenth of the gap to 1. An empty string gives "
           "0, even against another.",
    .forms = {{"(a string, b string) -> double", .scalar = jaro_winkler_similarity}},
    .examples = {{"jaro_winkler_similarity('pottery', 'potteries')", .gives = "0.9047619047619048"},
                 {"jaro_winkler_similarity('abc', 'xyz')", .gives = "0.0"}},
};
