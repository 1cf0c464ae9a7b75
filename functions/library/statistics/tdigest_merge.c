#include "library/statistics/digest.h"

const kiln_function kiln_fn_tdigest_merge = {
    .name = "tdigest_merge",
    .doc = "Merges a group's sketches from `tdigest_agg` into one. NULLs are skipped, and with "
           "none left the result is NULL. Other bytes, empty ones included, are an error.",
    .behaviour = KILN_APPROXIMATE,
    .forms = {{"(d binary) -> binary", .state = "binary", .step = kiln_merge_digest,
               .merge = kiln_merge_digest, .save = kiln_save_digest}},
    .examples = {{"value_at_quantile(tdigest_merge(d), 0.5)",
                  .over = "unhex('4B54440101000000000000000000F03F000000000000F03F00'), "
                          "unhex('4B544401010000000000000000000040000000000000F03F00')",
                  .gives = "1.5"}},
};
