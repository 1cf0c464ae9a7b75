#include "library/aggregate/best_rows.h"

const kiln_function kiln_fn_max_by = {
    .name = "max_by",
    .doc = "The `x` of the row with the greatest `k`, or those of the `n` greatest, descending. "
           "Rows with a NULL `k` are skipped, and with none left the result is NULL. A tie goes to "
           "the smallest `x`, NULL last. An `n` below 1 is an error.",
    .forms = {{"(x T?, k U) -> T", KILN_BEST_ROW, .prepare = kiln_seek_greatest_k},
              {"(x T?, k U, n const int) -> array<T>", KILN_BEST_ROWS,
               .prepare = kiln_seek_greatest_k}},
    .examples = {{"max_by(x, k)", .over = "('a', 1), ('c', 5), ('b', 5)", .gives = "'b'"},
                 {"max_by(x, k, 2)", .over = "('a', 1), ('b', 5), ('c', 3)",
                  .gives = "['b', 'c']"}},
};
