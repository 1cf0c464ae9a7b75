#include "library/text/normal_form.h"

static kiln_status strip_accents(kiln_call *call, const kiln_value *arg) {
    return return_normal_form(call, arg[0], UTF8PROC_COMPOSE | UTF8PROC_STRIPMARK);
}

const kiln_function kiln_fn_strip_accents = {
    .name = "strip_accents",
    .doc = "Removes accents from `s`. Every kind of combining mark goes, the vowel signs of Indic "
           "scripts too. Letters that Unicode does not take apart, such as ø and ł, and ligatures "
           "stay.",
    .forms = {{"(s string) -> string", .scalar = strip_accents}},
    .examples = {{"strip_accents('Crème Brûlée')", .gives = "'Creme Brulee'"},
                 {"strip_accents('Łódź')", .gives = "'Łodz'"}},
};
