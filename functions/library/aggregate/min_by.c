#include "library/aggregate/best_rows.h"

const kiln_function kiln_fn_min_by = {
    .name = "min_by",
    .doc = "The `x` of the row with the least `k`, or those of the `n` least, ascending. Rows with "
           "a NULL `k` are skipped, and with none left the result is NULL. A tie goes to the "
           "smallest `x`, NULL last. An `n` below 1 is an error.",
    .forms = {{"(x T?, k U) -> T", KILN_BEST_ROW, .prepare = kiln_seek_least_k},
              {"(x T?, k U, n const int) -> array<T>", KILN_BEST_ROWS,
               .prepare = kiln_seek_least_k}},
    .examples = {{"min_by(x, k)", .over = "('a', 4), ('b', NULL), ('c', 2)", .gives = "'c'"},
                 {"min_by(x, k, 2)", .over = "('a', 4), ('b', 9), ('c', 2)",
                  .gives = "['c', 'a']"}},
};
