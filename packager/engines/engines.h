/* The supported engines, and the names that they keep for themselves: the .txt files here. */
#ifndef PACKAGER_ENGINES_H
#define PACKAGER_ENGINES_H

#include "packager/support/document.h"

/* A set of engines has a bit for each. */
typedef unsigned engine_set;

enum {
    HIVE2 = 1 << 0,
    HIVE3 = 1 << 1,
    HIVE4 = 1 << 2,
    SPARK3 = 1 << 3,
    SPARK4 = 1 << 4,
    PIG = 1 << 5,
    EVERY_HIVE = HIVE2 | HIVE3 | HIVE4,
    EVERY_SPARK = SPARK3 | SPARK4,
    EVERY_ENGINE = EVERY_HIVE | EVERY_SPARK | PIG,
};

/* What a function is also called when an engine has a built-in of its name. */
#define SAFE_PREFIX "kiln_"

/* Such as "hive3". */
string_list engine_names(engine_set engines);

/* The empty set for an unknown name. */
engine_set engine_named(const char *name);

/* Of a list of names. */
engine_set read_engines(const node *value);

/* These take a name in small letters. */
engine_set engines_with_built_in(const char *name);
bool is_reserved_word(const char *name);

#endif
