#include "library/statistics/digest.h"

#include <math.h>

/* A digest stays exact until it has more centroids than this. Compressing leaves about 250. */
enum { MOST_CENTROIDS = 500 };

/* A centroid at quantile q may hold this times sqrt(q * (1 - q)) of the whole weight. */
static const double coarseness = 1.0 / 50;

kiln_status kiln_add_centroid(kiln_call *call, kiln_list *digest, double mean, double weight,
                              bool is_mixed) {
    /* Adding 0 turns -0.0 into 0.0. */
    KILN_TRY(kiln_append(call, digest, kiln_double(mean + 0.0)));
    KILN_TRY(kiln_append(call, digest, kiln_double(weight)));
    return kiln_append(call, digest, kiln_boolean(is_mixed));
}

kiln_status kiln_merge_digest(kiln_call *call, const kiln_value *arg) {
    return kiln_read_digest(call, arg[0], &call->group.list);
}

static double total_weight(const kiln_list *digest) {
    double total = 0;
    for (uint32_t at = 0; at < digest->count; at += KILN_CENTROID_WIDTH)
        total += digest->items[at + KILN_WEIGHT].real;
    return total;
}

/* The point `share` of the way from `low` to `high`, kept between them whatever the rounding. */
static double between(double low, double high, double share) {
    if (isinf(low) || isinf(high))
        return share < 0.5 ? low : high;
    double point = (1 - share) * low + share * high;
    if (point < low)
        return low;
    return point > high ? high : point;
}

static void absorb(kiln_value *into, const kiln_value *next) {
    into[KILN_WEIGHT].real += next[KILN_WEIGHT].real;
    into[KILN_IS_MIXED].boolean |=
        next[KILN_IS_MIXED].boolean || into[KILN_MEAN].real != next[KILN_MEAN].real;
    double share = next[KILN_WEIGHT].real / into[KILN_WEIGHT].real;
    into[KILN_MEAN].real = between(into[KILN_MEAN].real, next[KILN_MEAN].real, share);
}

static bool are_one_value(const kiln_value *a, const kiln_value *b) {
    return a[KILN_MEAN].real == b[KILN_MEAN].real && !a[KILN_IS_MIXED].boolean &&
           !b[KILN_IS_MIXED].boolean;
}

/* The limit is taken at the edge nearer a tail, so the first centroid stays the least value. */
static bool fit_together(const kiln_value *a, const kiln_value *b, double before, double total) {
    double weight = a[KILN_WEIGHT].real + b[KILN_WEIGHT].real;
    double after = total - before - weight;
    double outside = before < after ? before : after;
    return weight * weight <= coarseness * coarseness * outside * (total - outside) &&
           isfinite(a[KILN_MEAN].real) && isfinite(b[KILN_MEAN].real);
}

/* Joins neighbours that stand for one value and, if `may_mix`, those that are light enough. */
static void join_neighbours(kiln_list *digest, bool may_mix) {
    double total = total_weight(digest);
    double before = 0;
    kiln_value *kept = digest->items;
    const kiln_value *last = digest->items + digest->count - KILN_CENTROID_WIDTH;
    for (kiln_value *next = kept + KILN_CENTROID_WIDTH; next <= last; next += KILN_CENTROID_WIDTH) {
        if (are_one_value(kept, next) ||
            (may_mix && next != last && fit_together(kept, next, before, total))) {
            absorb(kept, next);
            continue;
        }
        before += kept[KILN_WEIGHT].real;
        kept += KILN_CENTROID_WIDTH;
        memmove(kept, next, KILN_CENTROID_WIDTH * sizeof *kept);
    }
    digest->count = (uint32_t)(kept - digest->items) + KILN_CENTROID_WIDTH;
}

kiln_status kiln_save_digest(kiln_call *call) {
    kiln_list *digest = &call->group.list;
    if (digest->count == 0)
        return kiln_return(call, kiln_null());
    KILN_TRY(kiln_sort(call, digest->items, digest->count / KILN_CENTROID_WIDTH,
                       KILN_CENTROID_WIDTH, kiln_ascending));
    join_neighbours(digest, false);
    if (digest->count > MOST_CENTROIDS * KILN_CENTROID_WIDTH)
        join_neighbours(digest, true);
    return kiln_return(call, kiln_write_digest(call, digest));
}

/* A centroid of one value has it at all of its ranks; a mixed one has its mean at the middle. */
double kiln_digest_quantile(const kiln_list *digest, double p) {
    double rank = p * (total_weight(digest) - 1);
    double before = 0;
    double known_rank = 0;
    double known_value = digest->items[KILN_MEAN].real;
    for (uint32_t at = 0; at < digest->count; at += KILN_CENTROID_WIDTH) {
        const kiln_value *centroid = &digest->items[at];
        double span = centroid[KILN_WEIGHT].real - 1;
        double margin = centroid[KILN_IS_MIXED].boolean ? span / 2 : 0;
        double first_rank = before + margin;
        /* With huge weights ranks round, and could stop short of the greatest value. */
        if (p < 1 && rank <= known_rank)
            return known_value;
        if (p < 1 && rank < first_rank)
            return between(known_value, centroid[KILN_MEAN].real,
                           (rank - known_rank) / (first_rank - known_rank));
        known_rank = before + span - margin;
        known_value = centroid[KILN_MEAN].real;
        before += centroid[KILN_WEIGHT].real;
    }
    return known_value;
}
