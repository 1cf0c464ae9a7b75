#include "core/signature.h"

static kiln_status scan_default(kiln_scanner *scanner, kiln_parameter *parameter) {
    kiln_value *value = &parameter->default_value;
    kiln_kind kind = KILN_BOOLEAN;
    if (kiln_scan_symbol(scanner, "'")) {
        kind = KILN_STRING;
        size_t size = strcspn(scanner->text.bytes + scanner->at, "'");
        *value = kiln_slice(scanner->text, scanner->at, size);
        scanner->at += size;
        KILN_TRY(kiln_scan_expect(scanner, "'"));
    } else if (kiln_scan_keyword(scanner, "true")) {
        *value = kiln_boolean(true);
    } else if (kiln_scan_keyword(scanner, "false")) {
        *value = kiln_boolean(false);
    } else if (kiln_scan_keyword(scanner, "null")) {
        kind = KILN_VOID;
    } else {
        kind = KILN_INT;
        int64_t sign = kiln_scan_symbol(scanner, "-") ? -1 : 1;
        int64_t magnitude = 0;
        if (!kiln_parse_integer(kiln_scan_word(scanner), &magnitude))
            return kiln_fail(scanner->call, "a default is an int, a string, true, false or NULL");
        *value = kiln_integer(sign * magnitude);
    }
    parameter->default_type = kiln_primitive_type(kind);
    return KILN_OK;
}

static kiln_status scan_parameter(kiln_scanner *scanner, kiln_parameter *parameter) {
    parameter->name = kiln_scan_word(scanner);
    parameter->is_secret = kiln_scan_keyword(scanner, "secret");
    parameter->is_const = kiln_scan_keyword(scanner, "const");
    parameter->is_like = kiln_scan_keyword(scanner, "like");
    KILN_TRY(kiln_scan_type(scanner, &parameter->pattern));
    parameter->is_nullable = kiln_scan_symbol(scanner, "?") || parameter->is_like;
    return kiln_scan_symbol(scanner, "=") ? scan_default(scanner, parameter) : KILN_OK;
}

static kiln_status scan_parameters(kiln_scanner *scanner, kiln_signature *signature) {
    int open_brackets = 0;
    for (bool is_first = true;; is_first = false) {
        open_brackets += kiln_scan_symbol(scanner, "[");
        if (!is_first && !kiln_scan_symbol(scanner, ","))
            break;
        if (!is_first && kiln_scan_symbol(scanner, "...")) {
            signature->repeated = signature->count - 1;
            continue;
        }
        if (signature->count == KILN_MAX_PARAMETERS)
            return kiln_fail(scanner->call, "a form has at most %d parameters",
                             KILN_MAX_PARAMETERS);
        KILN_TRY(scan_parameter(scanner, &signature->parameters[signature->count++]));
        signature->required += open_brackets == 0;
    }
    for (; open_brackets > 0; open_brackets--)
        KILN_TRY(kiln_scan_expect(scanner, "]"));
    return kiln_scan_expect(scanner, ")");
}

kiln_status kiln_parse_signature(kiln_call *call, const char *text, kiln_signature *signature) {
    kiln_scanner scanner = {.call = call, .text = kiln_c_string(text), .reads_patterns = true};
    *signature = (kiln_signature){.repeated = -1};
    signature->parameters = kiln_allocate_zeros(call, KILN_MAX_PARAMETERS, sizeof(kiln_parameter));
    if (signature->parameters == NULL)
        return KILN_FAILED;

    KILN_TRY(kiln_scan_expect(&scanner, "("));
    if (!kiln_scan_symbol(&scanner, ")"))
        KILN_TRY(scan_parameters(&scanner, signature));
    KILN_TRY(kiln_scan_expect(&scanner, "->"));
    if (kiln_scan_symbol(&scanner, "table("))
        KILN_TRY(kiln_scan_fields(&scanner, "", ")", &signature->result));
    else
        KILN_TRY(kiln_scan_type(&scanner, &signature->result));
    return kiln_scan_end(&scanner);
}

kiln_status kiln_parse_pattern(kiln_call *call, const char *text, const kiln_type **pattern) {
    kiln_scanner scanner = {.call = call, .text = kiln_c_string(text), .reads_patterns = true};
    KILN_TRY(kiln_scan_type(&scanner, pattern));
    return kiln_scan_end(&scanner);
}
