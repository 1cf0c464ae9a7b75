/* Binding a site to a function and its arguments: all that happens once, before the rows. */
#include "core/coercion.h"
#include "core/match.h"
#include "core/row.h"

static kiln_status resolve_results(kiln_site *site) {
    kiln_call *call = &site->call;
    KILN_TRY(kiln_resolve(call, site->signature.result, NULL, &site->declared_result));
    call->result_type = site->declared_result;
    if (site->state_pattern == NULL)
        return KILN_OK;
    return kiln_resolve(call, site->state_pattern, NULL, &site->state_type);
}

kiln_status kiln_bind(kiln_call *call, char letter, const kiln_type *type) {
    if (!kiln_is_capital(letter))
        return kiln_fail(call, "a type variable is a capital letter");
    kiln_site *site = kiln_site_of(call);
    site->variables[letter - 'A'] = type;
    return resolve_results(site);
}

static kiln_status check_literal(kiln_call *call, int index, const kiln_parameter *parameter,
                                 kiln_argument argument) {
    bool is_null = argument.type->kind == KILN_VOID || kiln_is_null(argument.constant);
    bool is_literal = argument.is_constant || argument.type->kind == KILN_VOID;
    if (is_literal && (!is_null || parameter->is_nullable))
        return KILN_OK;
    return kiln_fail(call, "argument %d (%.*s) must %s", index + 1, (int)parameter->name.size,
                     parameter->name.bytes, is_literal ? "not be NULL" : "be a literal");
}

static kiln_status add_compilation(kiln_site *site, int index) {
    if (index >= KILN_MAX_COMPILED || site->form->compile[index] == NULL)
        return KILN_OK;
    kiln_compilation *compilation = kiln_site_allocate_with_arenas(site, sizeof *compilation, 1);
    if (compilation == NULL)
        return KILN_FAILED;
    compilation->compiler = site->form->compile[index];
    site->bindings[index].compilation = compilation;
    return KILN_OK;
}

static kiln_status bind_argument(kiln_site *site, int index, const kiln_parameter *parameter,
                                 kiln_argument argument, const kiln_type **type) {
    if (parameter->is_const)
        KILN_TRY(check_literal(&site->call, index, parameter, argument));
    KILN_TRY(kiln_resolve(&site->call, parameter->pattern, argument.type, type));

    bool is_constant = argument.is_constant || argument.type->kind == KILN_VOID;
    is_constant = is_constant && !parameter->is_like;
    site->bindings[index] = (kiln_binding){
        .parameter = parameter,
        .given = argument.type,
        .is_constant = is_constant,
        .varies = !is_constant && !parameter->is_like,
        .needs_coercion = kiln_needs_coercion(argument.type, *type),
        .is_nullable = parameter->is_nullable,
    };
    site->values[index] = is_constant && argument.is_constant ? argument.constant : kiln_null();
    KILN_TRY(add_compilation(site, index));
    const kiln_binding *binding = &site->bindings[index];
    if (binding->varies && (binding->needs_coercion || binding->compilation != NULL))
        site->adapts_rows = true;
    return KILN_OK;
}

static kiln_status bind_arguments(kiln_site *site, const kiln_match *match, int given,
                                  const kiln_argument *arguments) {
    kiln_call *call = &site->call;
    /* A body may read an optional argument that was left out, and finds NULL there. */
    size_t room = (size_t)given + KILN_MAX_PARAMETERS;
    const kiln_type **types = kiln_allocate(call, room, sizeof *types);
    site->bindings = kiln_allocate_zeros(call, room, sizeof *site->bindings);
    site->values = kiln_allocate_zeros(call, room, sizeof *site->values);
    if (types == NULL || site->bindings == NULL || site->values == NULL)
        return KILN_FAILED;
    for (size_t i = 0; i < room; i++)
        types[i] = kiln_primitive_type(KILN_VOID);
    call->types = types;

    for (int i = 0;; i++) {
        const kiln_parameter *parameter = kiln_parameter_for(match, i);
        if (i >= given && (parameter == NULL || parameter->default_type == NULL))
            return KILN_OK;
        kiln_argument argument = {parameter->default_type, true, parameter->default_value};
        if (i < given)
            argument = arguments[i];
        if (i < given && site->trusts_only_declared_constants && !parameter->is_const)
            argument.is_constant = false;
        KILN_TRY(bind_argument(site, i, parameter, argument, &types[i]));
        call->argc = i + 1;
    }
}

static kiln_status adapt_constants(kiln_site *site) {
    for (int i = 0; i < site->call.argc; i++) {
        if (!site->bindings[i].is_constant)
            continue;
        KILN_TRY(kiln_site_adapt(site, i));
        if (!kiln_is_null(site->values[i]) || site->bindings[i].is_nullable)
            continue;
        const kiln_parameter *parameter = site->bindings[i].parameter;
        if (parameter->is_const)
            return kiln_fail(&site->call, "argument %d (%.*s) cannot be read as %s", i + 1,
                             (int)parameter->name.size, parameter->name.bytes,
                             kiln_type_name(&site->call, site->call.types[i]));
        site->has_null_constant = true;
    }
    return KILN_OK;
}

kiln_status kiln_site_bind(kiln_site *site, const kiln_function *function, int argc,
                           const kiln_argument *arguments) {
    kiln_call *call = &site->call;
    site->function = function;
    site->memory = &site->lasting;

    kiln_match match;
    KILN_TRY(kiln_choose_form(call, function, argc, arguments, &match));
    site->form = match.form;
    site->signature = match.signature;
    memcpy(site->variables, match.variables, sizeof site->variables);
    if (site->form->state != NULL)
        KILN_TRY(kiln_parse_pattern(call, site->form->state, &site->state_pattern));
    call->site = kiln_allocate_zeros(call, 1, site->form->site_size);
    KILN_TRY(kiln_status_of(call));

    KILN_TRY(bind_arguments(site, &match, argc, arguments));
    KILN_TRY(resolve_results(site));
    KILN_TRY(adapt_constants(site));
    if (site->form->prepare == NULL)
        return KILN_OK;
    return kiln_site_run(site, site->form->prepare, site->values);
}
