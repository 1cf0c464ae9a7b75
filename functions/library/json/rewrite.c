/*
 * Moving text about for each repeated key would take quadratic time. So all of it is written as it
 * comes, and cut into a chain of pieces: before every key, and after every object. An object with
 * repeats only relinks the chain, which is copied out once at the end.
 */
#include "library/json/rewrite.h"

#include "library/json/scalar.h"
#include "library/json/writer.h"

/* Up to this many keys are quicker to compare in pairs than to hash. */
enum { FEW_KEYS = 16 };

enum { ROOM_FOR_A_DOUBLE = 48 };

static inline size_t number_at(const kiln_list *list, size_t index) {
    return (size_t)list->items[index].integer;
}

static inline kiln_status push(kiln_call *call, kiln_list *list, size_t number) {
    return kiln_append(call, list, kiln_integer((int64_t)number));
}

static kiln_status start_piece(kiln_call *call, json_rewriter *rewriter) {
    KILN_TRY(push(call, &rewriter->starts, rewriter->text.size));
    return push(call, &rewriter->links, rewriter->starts.count);
}

static void link_pieces(json_rewriter *rewriter, size_t from, size_t to) {
    rewriter->links.items[from].integer = (int64_t)to;
}

/* A member's pieces end with its comma or closing brace. */
static void set_last_byte(json_rewriter *rewriter, size_t piece, char byte) {
    rewriter->text.bytes[number_at(&rewriter->starts, piece + 1) - 1] = byte;
}

static bool may_have_repeats(const kiln_list *keys, size_t first) {
    if (keys->count - first > FEW_KEYS)
        return true;
    for (size_t i = first + 1; i < keys->count; i++) {
        for (size_t j = first; j < i; j++) {
            kiln_value a = keys->items[i], b = keys->items[j];
            if (a.size == b.size && kiln_same_bytes(a.bytes, b.bytes, a.size))
                return true;
        }
    }
    return false;
}

/* Chains the last member for each key of the object that has just closed. */
static kiln_status drop_repeats(kiln_call *call, json_rewriter *rewriter, size_t first) {
    kiln_dict latest = {0};
    for (size_t member = first; member < rewriter->keys.count; member++)
        KILN_TRY(
            kiln_put(call, &latest, rewriter->keys.items[member], kiln_integer((int64_t)member)));

    size_t after_object = rewriter->starts.count - 1;
    size_t previous = number_at(&rewriter->firsts, first) - 1;
    for (size_t i = 0; i < latest.count; i++) {
        size_t member = (size_t)latest.pairs[2 * i + 1].integer;
        link_pieces(rewriter, previous, number_at(&rewriter->firsts, member));
        bool was_last = member + 1 == rewriter->keys.count;
        previous = (was_last ? after_object : number_at(&rewriter->firsts, member + 1)) - 1;
        set_last_byte(rewriter, previous, i + 1 < latest.count ? ',' : '}');
    }
    link_pieces(rewriter, previous, after_object);
    return KILN_OK;
}

static kiln_status close_object(kiln_call *call, json_rewriter *rewriter) {
    kiln_write_byte(&rewriter->text, '}');
    KILN_TRY(start_piece(call, rewriter));
    if (call->failed || rewriter->text.bytes == NULL)
        return KILN_FAILED;
    uint32_t first = (uint32_t)number_at(&rewriter->objects, --rewriter->objects.count);
    if (may_have_repeats(&rewriter->keys, first))
        KILN_TRY(drop_repeats(call, rewriter, first));
    rewriter->keys.count = rewriter->firsts.count = first;
    return KILN_OK;
}

/* An integer keeps its digits, and a word its letters. */
static kiln_value plain_text(json_token token) {
    bool is_minus_zero = token.kind == JSON_INTEGER && token.size == 2 && token.start[0] == '-' &&
                         token.start[1] == '0';
    return is_minus_zero ? kiln_c_string("0") : json_source(token);
}

static kiln_status write_token(kiln_call *call, json_rewriter *rewriter, json_token token) {
    if (token.has_escapes)
        json_write_string(&rewriter->text, json_unescape(call, token));
    else if (token.kind == JSON_REAL)
        json_write_real(&rewriter->text, kiln_double(json_nearest_double(token)));
    else
        kiln_write_string(&rewriter->text, plain_text(token));
    if (token.kind == JSON_OBJECT)
        return push(call, &rewriter->objects, rewriter->keys.count);
    return KILN_OK;
}

static kiln_status write_key(kiln_call *call, json_rewriter *rewriter, json_token key) {
    KILN_TRY(push(call, &rewriter->firsts, rewriter->starts.count));
    KILN_TRY(kiln_append(call, &rewriter->keys, json_text(call, key)));
    KILN_TRY(start_piece(call, rewriter));
    KILN_TRY(write_token(call, rewriter, key));
    kiln_write_byte(&rewriter->text, ':');
    return KILN_OK;
}

/* Writes the next member's start, the next element's, or a closing bracket. */
static kiln_status write_step(kiln_call *call, json_rewriter *rewriter, json_reader *reader) {
    bool is_first = reader->is_opened;
    bool is_in_object = json_is_in_object(reader);
    if (!json_has_more(reader)) {
        if (is_in_object)
            return close_object(call, rewriter);
        kiln_write_byte(&rewriter->text, ']');
        return KILN_OK;
    }
    if (!is_first)
        kiln_write_byte(&rewriter->text, ',');
    if (is_in_object)
        KILN_TRY(write_key(call, rewriter, json_read_key(reader)));
    return write_token(call, rewriter, json_read(reader));
}

/* The chain's text. Pieces that still follow one another are copied together, or not at all. */
static kiln_value join_pieces(kiln_call *call, const json_rewriter *rewriter) {
    kiln_value text = kiln_buffer_string(&rewriter->text);
    kiln_buffer joined = kiln_new_buffer(call);
    size_t run = 0;
    for (size_t piece = 0, next; piece + 1 < rewriter->starts.count; piece = next) {
        next = number_at(&rewriter->links, piece);
        if (next == piece + 1)
            continue;
        kiln_write(&joined, text.bytes + run, number_at(&rewriter->starts, piece + 1) - run);
        run = number_at(&rewriter->starts, next);
    }
    if (joined.size == 0)
        return text;
    kiln_write(&joined, text.bytes + run, text.size - run);
    return kiln_buffer_string(&joined);
}

static kiln_value rewrite_scalar(kiln_call *call, json_token token) {
    if (token.kind != JSON_REAL)
        return plain_text(token);
    kiln_buffer out = json_small_buffer(call, ROOM_FOR_A_DOUBLE);
    kiln_write_double(&out, json_nearest_double(token));
    return kiln_buffer_string(&out);
}

kiln_status json_rewrite(kiln_call *call, json_rewriter *rewriter, json_reader *reader,
                         json_token token, kiln_value *text) {
    if (!json_is_container(token)) {
        *text = rewrite_scalar(call, token);
        return KILN_OK;
    }
    /* The last value keeps its bytes, and this one gets the room after them. */
    kiln_buffer last = rewriter->text;
    rewriter->text = (kiln_buffer){.call = call,
                                   .bytes = last.size > 0 ? last.bytes + last.size : NULL,
                                   .capacity = last.capacity - last.size};
    rewriter->starts.count = rewriter->links.count = 0;
    KILN_TRY(start_piece(call, rewriter));
    KILN_TRY(write_token(call, rewriter, token));
    for (int depth = reader->depth; reader->depth >= depth;) {
        KILN_TRY(write_step(call, rewriter, reader));
        if (reader->fault != NULL || call->failed)
            return call->failed ? KILN_FAILED : json_check(call, reader);
    }
    *text = join_pieces(call, rewriter);
    return KILN_OK;
}
