/*
 * A function is one file: its bodies, and a line `const kiln_function kiln_fn_NAME = {` that
 * starts its descriptor. The registry, classes, scripts, reference and example tests all come
 * from descriptors. The file's folder names its family.
 */
#ifndef KILN_FUNCTION_H
#define KILN_FUNCTION_H

#include "kiln/call.h"

typedef kiln_status (*kiln_body)(kiln_call *call, const kiln_value *arg);

/* Turns a pattern, path or the like into something quicker to use. */
typedef kiln_status (*kiln_compiler)(kiln_call *call, kiln_value source, void **compiled);

/*
 * One way to call a function. Its signature reads like these:
 *
 *     (a array<T>, i int) -> T
 *     (a array<T>?, b array<T>?, ...) -> array<T>
 *     (key K, value N[, n const int = 20]) -> map<K,N>
 *     (start int, stop int[, step int = 1]) -> table(n int)
 *
 * - A Hive type also takes what widens to it: narrower integers for `int`; any number or a string
 *   for `double`; varchar and char for `string`; a string or the other one for `date` and
 *   `timestamp`. The body sees only the declared type.
 * - `text` is a string that numbers, dates and timestamps are also cast to. `any` is any type,
 *   `number` any number, and `primitive` any primitive; these three arrive as they are.
 * - A capital letter is a type variable: I and J are integers, M and N numbers, K, P and Q
 *   primitives, and the others any type. Arguments that share one are widened to a common type.
 *   `prepare` sets one that no argument has, with kiln_bind.
 * - A NULL argument gives NULL, no rows, or a skipped row, without the body being called. With
 *   `?` after the type, the body gets it.
 * - `const` wants a literal, which must not be NULL unless it has `?`. `like` wants only the
 *   argument's type: the body sees NULL.
 * - `secret`, before all else in a scalar's type, keeps the argument out of Hive's plans.
 * - `[, ...]` is optional, and `= literal` fills it in. `...` repeats the parameter before it.
 */
typedef struct kiln_form {
    const char *signature;

    /* Exactly one of these three. `step` adds a row to `call->group`. */
    kiln_body scalar;
    kiln_body rows;
    kiln_body step;

    /*
     * An aggregate's `state` is a type, which may use the signature's variables. `merge` adds a
     * state that is not NULL to `call->group`; it is also how a group resumes between batches of
     * rows. `save` returns the state, if that is not simply the member of `call->group` for its
     * type. `finish` is given the state, NULL or not, and returns the result; without it, the state
     * is the result.
     */
    const char *state;
    kiln_body merge;
    kiln_status (*save)(kiln_call *call);
    kiln_body finish;
    size_t work_size;

    /* Runs once, as the query compiles and again in each task. Only constants have values. */
    kiln_body prepare;
    size_t site_size;

    /* By argument. Runs once for a constant, and otherwise whenever the value changes. */
    kiln_compiler compile[KILN_MAX_COMPILED];

    /*
     * The type variables, such as "T", whose values the body only puts into its result. They stay
     * in the engine, so an array of them costs the same at any length. Of such a value the body
     * can tell only whether it is NULL, and of an element not even that. Aggregates and stateful
     * functions cannot move values.
     */
    const char *moves;
    /* The body reads its maps of moved values only by kiln_lookup, so their keys stay too. */
    bool only_looks_up;
} kiln_form;

/*
 * `call` is HiveQL. Where it names columns, `over` has their rows, the columns being in order of
 * first use: "1, 2" or "('a', 1), ('b', 2)". `gives` is what `kiln eval` prints, with "; " between
 * rows; `fails` is a part of the error message.
 */
typedef struct kiln_example {
    const char *call;
    const char *over;
    const char *gives;
    const char *fails;
} kiln_example;

typedef enum kiln_behaviour {
    KILN_PURE,            /* the same arguments, in any order of rows, give the same result */
    KILN_ORDER_DEPENDENT, /* an aggregate whose result shows the order of its rows */
    KILN_APPROXIMATE,     /* an aggregate whose result may show how its rows were split */
    KILN_VOLATILE,        /* must run for each row, and never while the query is planned */
    KILN_STATEFUL,        /* volatile, and remembers earlier rows */
    KILN_EFFECTS,         /* volatile, and reads or changes something outside the query */
} kiln_behaviour;

enum { KILN_MAX_NAMES = 4, KILN_MAX_FORMS = 8, KILN_MAX_EXAMPLES = 8 };

/* Each array ends at its first empty entry. */
typedef struct kiln_function {
    const char *name;
    const char *aliases[KILN_MAX_NAMES];
    const char *brickhouse[KILN_MAX_NAMES]; /* the classes that it replaces */
    const char *doc;                        /* its first sentence is the summary */
    kiln_behaviour behaviour;
    kiln_form forms[KILN_MAX_FORMS];
    kiln_example examples[KILN_MAX_EXAMPLES];
} kiln_function;

#endif
