/* Reading types, and the patterns that stand for types in signatures. */
#ifndef KILN_CORE_TYPE_PARSER_H
#define KILN_CORE_TYPE_PARSER_H

#include "kiln.h"

/* A pattern is a type that may hold these further kinds. */
enum {
    KILN_PATTERN_VARIABLE = KILN_LOOKUP + 1, /* its letter is in `length` */
    KILN_PATTERN_TEXT,
    KILN_PATTERN_NUMBER,
    KILN_PATTERN_PRIMITIVE,
    KILN_PATTERN_ANY,
};

extern const char *const kiln_kind_names[KILN_STRUCT + 1];

/* The same kind, number of members and field names. */
bool kiln_same_outline(const kiln_type *a, const kiln_type *b);

KILN_CHECKED kiln_status kiln_fail_for_depth(kiln_call *call);

/* A place in a type or signature. Every step skips white space first. */
typedef struct kiln_scanner {
    kiln_call *call;
    kiln_value text;
    size_t at;
    int depth;
    bool reads_patterns;
} kiln_scanner;

/* Moves past `symbol` if it is next. */
bool kiln_scan_symbol(kiln_scanner *scanner, const char *symbol);
KILN_CHECKED kiln_status kiln_scan_expect(kiln_scanner *scanner, const char *symbol);
KILN_CHECKED kiln_status kiln_scan_end(kiln_scanner *scanner);

/* Letters, digits and underscores; empty if there are none. */
kiln_value kiln_scan_word(kiln_scanner *scanner);

/* Moves past `keyword` if it is the next word, in any letter case. */
bool kiln_scan_keyword(kiln_scanner *scanner, const char *keyword);

KILN_CHECKED kiln_status kiln_scan_type(kiln_scanner *scanner, const kiln_type **type);

/* Fields as a struct: "a:int,b:string" and then `closer`. `separator` follows each name. */
KILN_CHECKED kiln_status kiln_scan_fields(kiln_scanner *scanner, const char *separator,
                                          const char *closer, const kiln_type **type);

#endif
