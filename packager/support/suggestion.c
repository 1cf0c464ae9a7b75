#include "packager/support/text.h"

enum { MAX_COMPARED = 64 };

static size_t least(size_t a, size_t b) {
    return a < b ? a : b;
}

/* Insertions, deletions, changes, and swaps of neighbours. */
static size_t edit_distance(const char *a, const char *b) {
    size_t a_size = strnlen(a, MAX_COMPARED);
    size_t b_size = strnlen(b, MAX_COMPARED);
    size_t cost[MAX_COMPARED + 1][MAX_COMPARED + 1];
    for (size_t i = 0; i <= a_size; i++) {
        for (size_t j = 0; j <= b_size; j++) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            size_t best = least(cost[i - 1][j], cost[i][j - 1]) + 1;
            best = least(best, cost[i - 1][j - 1] + (a[i - 1] != b[j - 1]));
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                best = least(best, cost[i - 2][j - 2] + 1);
            cost[i][j] = best;
        }
    }
    return cost[a_size][b_size];
}

const char *suggestion(const char *typed, const string_list *names) {
    typed = in_small_letters(typed);
    const char *nearest = NULL;
    size_t too_far = strnlen(typed, MAX_COMPARED) / 3 + 2;
    FOR_EACH(name, names) {
        size_t distance = edit_distance(typed, *name);
        if (distance < too_far) {
            nearest = *name;
            too_far = distance;
        }
    }
    return nearest == NULL ? "" : formatted("; did you mean '%s'?", nearest);
}
