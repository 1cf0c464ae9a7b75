/* From an example as its author wrote it to a call that tests one bundle in an engine. */
#include "packager/smoke/smoke.h"

/* The library's function that a token calls, if any. */
static const kiln_function *callee(const token_list *tokens, const token *candidate) {
    const char *name = called_name(tokens, candidate);
    if (name == NULL)
        return NULL;
    const kiln_listing *listing = kiln_find_function(name);
    if (listing == NULL && starts_with(name, SAFE_PREFIX))
        listing = kiln_find_function(name + strlen(SAFE_PREFIX));
    return listing == NULL ? NULL : listing->function;
}

/* A null pointer unless the bundle has the function, and it is free of side effects. */
static const char *callable_name(const plan *planned, const kiln_function *function) {
    FOR_EACH(packed, &planned->functions) {
        if (packed->listing.function == function && function->behaviour != KILN_EFFECTS)
            return packed->portable_name;
    }
    return NULL;
}

/* The first call of a function that the script cannot use; `first` is null if there is none. */
static span first_absent_call(const char *text, const plan *planned) {
    token_list tokens = hiveql_tokens(text);
    FOR_EACH(each, &tokens) {
        const kiln_function *function = callee(&tokens, each);
        if (function != NULL && callable_name(planned, function) == NULL)
            return (span){each, closing_parenthesis(each + 1)};
    }
    return (span){0};
}

static bool has_effects(const char *text) {
    token_list tokens = hiveql_tokens(text);
    FOR_EACH(each, &tokens) {
        const kiln_function *function = callee(&tokens, each);
        if (function != NULL && function->behaviour == KILN_EFFECTS)
            return true;
    }
    return false;
}

/* Puts their results in the place of calls that the bundle lacks. */
static bool replace_absent_calls(const char **text, column_list columns, const plan *planned) {
    if (has_effects(*text))
        return false;
    for (span call; (call = first_absent_call(*text, planned)).first != NULL;) {
        outcome got = run_trial(&(trial){span_text(call), .columns = columns});
        bool is_one_value = got.printed != NULL && got.results.count == 1;
        if (is_one_value)
            *text = with_span_replaced(
                *text, call, literal_of(kiln_site_call(got.site), got.results.items[0], got.type));
        kiln_site_free(got.site);
        if (!is_one_value)
            return false;
    }
    return true;
}

static const char *own_call(const char *text, const kiln_function *tested) {
    token_list tokens = hiveql_tokens(text);
    FOR_EACH(each, &tokens) {
        if (callee(&tokens, each) == tested)
            return span_text((span){each, closing_parenthesis(each + 1)});
    }
    return text;
}

bool fit_to_bundle(trial *tried, const plan *planned, const kiln_function *tested) {
    FOR_EACH(each, &tried->columns) {
        FOR_EACH(value, &each->values) {
            if (!replace_absent_calls(value, (column_list){0}, planned))
                return false;
        }
    }
    if (first_absent_call(tried->call, planned).first != NULL)
        *tried = (trial){own_call(tried->call, tested), .columns = tried->columns};
    return replace_absent_calls(&tried->call, tried->columns, planned);
}

static bool is_null_literal(const char *text) {
    return strcasecmp(text, "NULL") == 0;
}

static bool is_literal(const token_list *tokens, span argument) {
    for (const token *each = argument.first; each <= argument.last; each++) {
        if (callee(tokens, each) != NULL)
            return false;
    }
    return true;
}

/* The literal arguments of the library's functions, from left to right. */
static void find_literals(const token_list *tokens, span within, span_list *found) {
    for (const token *each = within.first; each <= within.last; each++) {
        if (callee(tokens, each) == NULL)
            continue;
        span_list arguments = listed_spans(each + 1);
        FOR_EACH(argument, &arguments) {
            if (!is_literal(tokens, *argument))
                find_literals(tokens, *argument, found);
            else if (!is_null_literal(span_text(*argument)))
                LIST_ADD(found, *argument);
        }
        each = closing_parenthesis(each + 1);
    }
}

static const char *printed_outcome(const trial *tried) {
    outcome got = run_trial(tried);
    kiln_site_free(got.site);
    return got.printed == NULL ? "" : got.printed;
}

void hide_constants(trial *tried) {
    if (column_names(tried->call).count > 0)
        return;
    tried->columns = (column_list){0};
    const char *wanted = printed_outcome(tried);
    const char *original = tried->call;
    token_list tokens = hiveql_tokens(original);
    span_list literals = {0};
    find_literals(&tokens, (span){tokens.items, tokens.items + tokens.count - 1}, &literals);

    /* From the right, so that the text before each literal is still the original's. */
    for (size_t i = literals.count; i-- > 0;) {
        const char *literal = span_text(literals.items[i]);
        int offset = (int)(literals.items[i].first->start - original);
        column added = {.name = formatted("argument_%zu", i)};
        LIST_ADD(&added.values, literal);

        const char *before = tried->call;
        tried->call =
            formatted("%.*s%s%s", offset, before, added.name, before + offset + strlen(literal));
        LIST_ADD(&tried->columns, added);
        if (!same_text(printed_outcome(tried), wanted)) {
            tried->call = before;
            tried->columns.count--;
        }
    }
}

static const char *picked_by_row(const column *source, const plan *planned) {
    bool is_all_null = true;
    FOR_EACH(value, &source->values)
        is_all_null &= is_null_literal(*value);
    /* Hive takes array(NULL) for an array of strings. */
    if (is_all_null)
        return "NULL";
    return formatted("array(%s)[n]",
                     engine_call(&(trial){.call = join(&source->values, ", ")}, planned));
}

const char *engine_call(const trial *tried, const plan *planned) {
    buffer out = {0};
    const char *copied = tried->call;
    token_list tokens = hiveql_tokens(tried->call);
    FOR_EACH(each, &tokens) {
        const char *text = span_text((span){each, each});
        const kiln_function *function = callee(&tokens, each);
        const column *named = find_column(tried, replace_all(text, "`", ""));
        if (function != NULL)
            text = callable_name(planned, function);
        else if (named != NULL && called_name(&tokens, each) == NULL)
            text = picked_by_row(named, planned);
        append_format(&out, "%.*s%s", (int)(each->start - copied), copied, text);
        copied = each->start + each->size;
    }
    return text_of(out);
}
