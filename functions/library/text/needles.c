#include "library/text/needles.h"

enum { MAX_TABLE_CELLS = 1 << 18 };

/* A needle that is not yet wholly in the trie. */
typedef struct growing {
    uint32_t needle;
    uint32_t state;
} growing;

static uint32_t add_child(needle_set *set, uint32_t parent, uint8_t byte) {
    uint32_t child = child_state(set, parent, byte);
    if (child != 0)
        return child;
    child = set->count++;
    set->states[child] =
        (needle_state){.parent = parent, .sibling = set->states[parent].first_child, .byte = byte};
    set->states[parent].first_child = child;
    if (set->columns[byte] == 0)
        set->columns[byte] = (uint16_t)set->column_count++;
    return child;
}

/* A byte of every needle at a time, which numbers the states by length. */
static void grow_trie(needle_set *set, kiln_value needles, growing *open, size_t open_count) {
    for (size_t depth = 0; open_count > 0; depth++) {
        size_t kept = 0;
        for (size_t i = 0; i < open_count; i++) {
            uint32_t index = open[i].needle;
            kiln_value needle = kiln_item(needles, index);
            uint32_t state = add_child(set, open[i].state, (uint8_t)needle.bytes[depth]);
            if (depth + 1 < needle.size) {
                open[kept++] = (growing){index, state};
            } else {
                set->states[state].hit = state;
                set->states[state].needle = index;
            }
        }
        open_count = kept;
    }
}

static void link_state(needle_set *set, uint32_t index) {
    needle_state *state = &set->states[index];
    if (state->parent != 0)
        state->fallback = next_state(set, set->states[state->parent].fallback, state->byte);
    if (state->hit == 0)
        state->hit = set->states[state->fallback].hit;
    if (index >= set->tabled_count)
        return;
    size_t width = set->column_count;
    uint32_t *row = set->table + index * width;
    if (index > 0)
        memcpy(row, set->table + state->fallback * width, width * sizeof *row);
    for (uint32_t child = state->first_child; child != 0; child = set->states[child].sibling)
        row[set->columns[set->states[child].byte]] = child;
}

kiln_status compile_needles(kiln_call *call, kiln_value needles, needle_set *set) {
    growing *open = kiln_allocate(call, needles.count, sizeof *open);
    if (open == NULL)
        return KILN_FAILED;
    size_t open_count = 0;
    size_t bytes = 0;
    for (uint32_t i = 0; i < needles.count; i++) {
        size_t size = kiln_item(needles, i).size;
        bytes += size;
        if (size > 0)
            open[open_count++] = (growing){.needle = i};
    }
    *set = (needle_set){.count = 1, .column_count = 1};
    set->states = kiln_allocate(call, bytes + 1, sizeof *set->states);
    if (set->states == NULL)
        return KILN_FAILED;
    set->states[0] = (needle_state){0};
    grow_trie(set, needles, open, open_count);

    uint32_t most_rows = MAX_TABLE_CELLS / set->column_count;
    set->tabled_count = set->count < most_rows ? set->count : most_rows;
    set->table = kiln_allocate_zeros(call, set->tabled_count, set->column_count * sizeof(uint32_t));
    if (set->table == NULL)
        return KILN_FAILED;
    for (uint32_t i = 0; i < set->count; i++)
        link_state(set, i);
    return KILN_OK;
}
