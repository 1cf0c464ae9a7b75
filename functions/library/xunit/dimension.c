#include "library/xunit/dimension.h"

#include "library/xunit/pieces.h"
#include "library/xunit/struct_fields.h"
#include "library/xunit/xunit.h"

static bool locate_strings(const kiln_type *type, const char *name, int *place) {
    const kiln_type *element = kiln_locate_array(type, name, place);
    return element != NULL && kiln_passes_for(element, KILN_STRING);
}

kiln_status kiln_prepare_dimensions(kiln_call *call, const kiln_value *arg) {
    (void)arg;
    kiln_dimension_layout *layout = call->site;
    const kiln_type *type = kiln_element_type(call->types[0]);
    if (kiln_locate_field(type, "dim", KILN_STRING, &layout->dim) &&
        locate_strings(type, "attr_names", &layout->names) &&
        locate_strings(type, "attr_values", &layout->values))
        return KILN_OK;
    return kiln_fail(call,
                     "argument 1 cannot be %.200s; it must be "
                     "array<struct<dim:string,attr_names:array<string>,attr_values:array<string>>>",
                     kiln_type_name(call, call->types[0]));
}

static kiln_value trimmed(kiln_value text) {
    while (text.size > 0 && (unsigned char)text.bytes[0] <= ' ')
        kiln_skip_bytes(&text, 1);
    while (text.size > 0 && (unsigned char)text.bytes[text.size - 1] <= ' ')
        text.size--;
    return text;
}

static kiln_status blank_slashes(kiln_call *call, kiln_value *text) {
    if (kiln_before_byte(*text, '/').size == text->size)
        return KILN_OK;
    char *copy = kiln_allocate(call, text->size, 1);
    if (copy == NULL)
        return KILN_FAILED;
    for (size_t i = 0; i < text->size; i++)
        copy[i] = (char)(text->bytes[i] == '/' ? ' ' : text->bytes[i]);
    *text = kiln_string(copy, text->size);
    return KILN_OK;
}

static kiln_status read_alternatives(kiln_call *call, kiln_value value, kiln_list *alternatives) {
    kiln_pieces pieces = kiln_pieces_of(value, '|');
    for (kiln_value piece; kiln_take_piece(&pieces, &piece);) {
        piece = trimmed(piece);
        if (piece.size == 0 || kiln_is_word(piece, "null"))
            continue;
        KILN_TRY(blank_slashes(call, &piece));
        KILN_TRY(kiln_append(call, alternatives, piece));
    }
    return KILN_OK;
}

kiln_status kiln_read_dimension(kiln_call *call, kiln_value given, kiln_dimension *dimension) {
    const kiln_dimension_layout *layout = call->site;
    kiln_value names = kiln_item(given, layout->names);
    kiln_value values = kiln_item(given, layout->values);
    *dimension = (kiln_dimension){.dim = kiln_item(given, layout->dim)};
    if (kiln_is_null(dimension->dim) || kiln_is_null(names) || kiln_is_null(values))
        return KILN_OK;
    if (names.count != values.count)
        return kiln_fail(call, "attr_names and attr_values of %s have different lengths, %u and %u",
                         kiln_show(call, dimension->dim), names.count, values.count);

    dimension->levels = kiln_allocate(call, names.count, sizeof(kiln_level));
    if (dimension->levels == NULL)
        return KILN_FAILED;
    for (int64_t i = 0; i < names.count; i++) {
        kiln_level *level = &dimension->levels[i];
        *level = (kiln_level){.name = kiln_item(names, i)};
        KILN_TRY(read_alternatives(call, kiln_item(values, i), &level->alternatives));
        if (level->alternatives.count == 0)
            break;
        dimension->level_count++;
    }
    return KILN_OK;
}

/* Counts like an odometer whose first level turns fastest, and which gains a level when full. */
static bool advance(kiln_dimension *dimension) {
    for (size_t i = 0; i < dimension->depth; i++) {
        kiln_level *level = &dimension->levels[i];
        if (++level->chosen < level->alternatives.count)
            return true;
        level->chosen = 0;
    }
    dimension->depth = dimension->depth < dimension->level_count ? dimension->depth + 1 : 0;
    return dimension->depth > 0;
}

bool kiln_write_next_ypath(kiln_buffer *out, kiln_dimension *dimension) {
    if (!advance(dimension))
        return false;
    kiln_write_ypath(out, (kiln_ypath){.dim = dimension->dim});
    for (size_t i = 0; i < dimension->depth; i++) {
        const kiln_level *level = &dimension->levels[i];
        kiln_write_attribute_name(out, level->name);
        kiln_write_string(out, level->alternatives.items[level->chosen]);
    }
    return true;
}
