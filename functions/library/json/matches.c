/*
 * Followed from the root, a path such as $..a..a..z reaches the same node in exponentially many
 * ways, perhaps to match nothing. So the segments are first applied last to first, each once to
 * each node, keeping only picks that lead to a match. Following those costs no more than the
 * result.
 */
#include "library/json/matches.h"

/* What the nodes before some node have picked, and how many matches that leads to. */
typedef struct tally {
    uint32_t picks;
    uint64_t matches;
} tally;

/* What one segment picks. Nodes are in document order, so a subtree's picks are one run. */
typedef struct stage {
    bool descends;
    tally *before;   /* by node, and one more */
    kiln_list picks; /* numbers of nodes */
} stage;

typedef struct search {
    kiln_call *call;
    const json_outline *outline;
    kiln_value *names; /* by node: the keys that had escapes, once they are needed */
    uint32_t *children;
    uint32_t child_count;
    uint64_t matches; /* that the current stage's picks lead to */
    stage *current;
    const stage *next; /* a null pointer for the last segment */
} search;

static inline tally tally_after(const json_outline *outline, const stage *from, size_t node) {
    return from->before[from->descends ? outline->nodes[node].after : node + 1];
}

/* Counts no further than one more than an array can hold. */
static inline uint64_t count_matches(const json_outline *outline, const stage *from, size_t node) {
    if (from == NULL)
        return 1;
    uint64_t count = tally_after(outline, from, node).matches - from->before[node].matches;
    return count > KILN_MAX_ELEMENTS ? KILN_MAX_ELEMENTS + 1 : count;
}

static inline kiln_status pick(search *in, int64_t child) {
    uint32_t node = in->children[child];
    uint64_t matches = count_matches(in->outline, in->next, node);
    if (matches == 0)
        return KILN_OK;
    in->matches += matches;
    return kiln_append(in->call, &in->current->picks, kiln_integer(node));
}

static inline kiln_value name_of(search *in, uint32_t member) {
    json_token key = json_node_key(in->outline, &in->outline->nodes[member]);
    if (!key.has_escapes)
        return json_text(in->call, key);
    if (in->names == NULL)
        in->names = kiln_allocate_zeros(in->call, in->outline->count, sizeof *in->names);
    if (in->names == NULL)
        return kiln_c_string("");
    if (kiln_is_null(in->names[member]))
        in->names[member] = json_text(in->call, key);
    return in->names[member];
}

static kiln_status pick_by_name(search *in, const json_selector *selector) {
    for (uint32_t i = 0; i < in->child_count; i++) {
        if (json_is_named(name_of(in, in->children[i]), selector))
            return pick(in, i);
    }
    return KILN_OK;
}

static int64_t from_start(int64_t index, int64_t length) {
    return index < 0 ? index + length : index;
}

/* Going backwards, a slice's ends lie from just before the array to its last element. */
static int64_t slice_end(int64_t index, int64_t length, int64_t step) {
    int64_t least = step < 0 ? -1 : 0;
    int64_t end = from_start(index, length);
    if (end < least)
        return least;
    return end > least + length ? least + length : end;
}

static kiln_status pick_run(search *in, int64_t start, int64_t stop, int64_t step) {
    for (int64_t i = start; step > 0 ? i < stop : i > stop; i += step)
        KILN_TRY(pick(in, i));
    return KILN_OK;
}

static kiln_status apply_selector(search *in, const json_selector *selector, bool is_object) {
    int64_t length = in->child_count;
    if (selector->kind == JSON_BY_WILDCARD)
        return pick_run(in, 0, length, 1);
    if (is_object)
        return selector->kind == JSON_BY_NAME ? pick_by_name(in, selector) : KILN_OK;
    if (selector->kind == JSON_BY_INDEX) {
        int64_t index = from_start(selector->index, length);
        return index >= 0 && index < length ? pick(in, index) : KILN_OK;
    }
    if (selector->kind != JSON_BY_SLICE || selector->step == 0)
        return KILN_OK;
    return pick_run(in, slice_end(selector->start, length, selector->step),
                    slice_end(selector->stop, length, selector->step), selector->step);
}

/* Only nodes from `least_depth` to `most_depth` can be reached by the segments before. */
static kiln_status apply_segment(search *in, const json_segment *segment, size_t least_depth,
                                 size_t most_depth) {
    const json_node *nodes = in->outline->nodes;
    uint32_t count = in->outline->count;
    tally *before = kiln_allocate(in->call, count + 1, sizeof *before);
    if (before == NULL)
        return KILN_FAILED;
    *in->current = (stage){.descends = segment->descends, .before = before};
    in->matches = 0;
    for (uint32_t node = 0; node < count; node++) {
        before[node] = (tally){in->current->picks.count, in->matches};
        if (nodes[node].after == node + 1 || nodes[node].depth < least_depth ||
            nodes[node].depth > most_depth)
            continue;
        in->child_count = 0;
        for (uint32_t child = node + 1; child < nodes[node].after; child = nodes[child].after)
            in->children[in->child_count++] = child;
        for (size_t i = 0; i < segment->count; i++)
            KILN_TRY(apply_selector(in, &segment->selectors[i], nodes[node].kind == JSON_OBJECT));
    }
    before[count] = (tally){in->current->picks.count, in->matches};
    return KILN_OK;
}

static kiln_status make_stages(kiln_call *call, const json_outline *outline, const json_path *path,
                               stage *stages) {
    search in = {.call = call, .outline = outline};
    in.children = kiln_allocate(call, outline->count, sizeof *in.children);
    if (in.children == NULL)
        return KILN_FAILED;
    size_t first_descent = 0;
    while (first_descent < path->count && !path->segments[first_descent].descends)
        first_descent++;
    for (size_t i = path->count; i-- > 0; in.next = in.current) {
        in.current = &stages[i];
        KILN_TRY(apply_segment(&in, &path->segments[i], i, i < first_descent ? i : SIZE_MAX));
    }
    return KILN_OK;
}

/* Recurses once for each segment, so no deeper than JSON_MAX_SELECTORS. */
static kiln_status follow(kiln_call *call, const json_outline *outline, const stage *stages,
                          size_t stages_left, size_t node, kiln_list *matches) {
    if (stages_left == 0)
        return kiln_append(call, matches,
                           json_source(json_node_span(outline, &outline->nodes[node])));
    uint32_t end = tally_after(outline, stages, node).picks;
    for (uint32_t i = stages->before[node].picks; i < end; i++) {
        size_t picked = (size_t)stages->picks.items[i].integer;
        KILN_TRY(follow(call, outline, stages + 1, stages_left - 1, picked, matches));
    }
    return KILN_OK;
}

kiln_status json_list_matches(kiln_call *call, const json_outline *outline, const json_path *path,
                              kiln_list *matches) {
    stage *stages = kiln_allocate(call, path->count + 1, sizeof *stages);
    if (stages == NULL)
        return KILN_FAILED;
    KILN_TRY(make_stages(call, outline, path, stages));
    KILN_TRY(kiln_list_reserve(call, matches,
                               count_matches(outline, path->count > 0 ? stages : NULL, 0)));
    return follow(call, outline, stages, path->count, 0, matches);
}
