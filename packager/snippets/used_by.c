#include "packager/snippets/script_file.h"
#include "packager/snippets/template.h"
#include "packager/support/hiveql.h"

static void mark_calls(const script_file *script, const registration_list *all, bool *is_called) {
    token_list tokens = hiveql_tokens(script->text);
    FOR_EACH(each, &tokens) {
        if (each->kind == TOKEN_UNCLOSED)
            fail_at(place_in(script, each->start),
                    "a quote or comment is never closed, so the calls after it cannot be found");
        const char *name = called_name(&tokens, each);
        const registration *found = name == NULL ? NULL : find_registration(all, name);
        if (found != NULL)
            is_called[found - all->items] = true;
    }
    release(tokens.items);
}

registration_list called_registrations(const registration_list *all, const string_list *paths) {
    bool *is_called = allocate(all->count + 1);
    FOR_EACH(path, paths) {
        script_file script = read_script(*path);
        mark_calls(&script, all, is_called);
    }
    registration_list called = {0};
    FOR_EACH(entry, all) {
        if (is_called[entry - all->items])
            LIST_ADD(&called, *entry);
    }
    return called;
}
