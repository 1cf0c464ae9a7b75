/* What a body is given, and how it answers. One call serves one place in one query. */
#ifndef KILN_CALL_H
#define KILN_CALL_H

#include "kiln/collection.h"

enum { KILN_MAX_COMPILED = 8 };

/*
 * A group's working state, which starts empty. Unless the form has a `save`, its `state` type
 * picks the member that is kept.
 */
typedef struct kiln_group {
    kiln_list list;     /* for an array */
    kiln_dict dict;     /* for a map */
    kiln_value *fields; /* for a struct: one for each field */
    kiln_value value;   /* for a primitive */
    void *work;         /* `work_size` bytes of zeros, for a form with a `save` */
} kiln_group;

struct kiln_call {
    int argc;                      /* with the defaults filled in */
    const kiln_type *const *types; /* of the arguments, as the body receives them */
    const kiln_type *result_type;  /* a table function's is a struct; `prepare` may replace it */
    const char *bundle;            /* its name and version */
    void *site;                    /* `site_size` bytes of zeros, kept from row to row */
    void *compiled[KILN_MAX_COMPILED]; /* by argument: what `compile` made; null for a NULL */
    kiln_group group;
    kiln_value result; /* private */
    bool failed;       /* for long loops of writes that should stop early */
};

/* A body that returns KILN_OK without this gives NULL. */
static inline kiln_status kiln_return(kiln_call *call, kiln_value value) {
    call->result = value;
    return KILN_OK;
}

/* One row of a table function, a value a column. What they point to may be reused afterwards. */
KILN_CHECKED kiln_status kiln_emit(kiln_call *call, const kiln_value *columns);

/* Fails the query. The core puts the function's name in front; the first message stands. */
KILN_CHECKED kiln_status kiln_fail(kiln_call *call, const char *format, ...)
    __attribute__((format(printf, 2, 3), cold));

/* A value as a literal, cut short if long, for a message's "%s". */
const char *kiln_show(kiln_call *call, kiln_value value);

/*
 * Room for `count` things of `size` bytes, not cleared; a null pointer once the call has failed
 * for lack of it. Nothing is freed by hand: memory taken in `prepare` lasts as long as the call
 * site, in `compile` as long as its argument stays the same, in a scalar or table function for
 * the row, and in an aggregate as long as `call->group` does.
 */
KILN_CHECKED void *kiln_allocate(kiln_call *call, size_t count, size_t size);
KILN_CHECKED void *kiln_allocate_zeros(kiln_call *call, size_t count, size_t size);

/* Has `release(resource)` called when memory taken now would go, or at once if this fails. */
KILN_CHECKED kiln_status kiln_defer(kiln_call *call, void (*release)(void *), void *resource);

/* A value that outlives its row, for stateful scalars. It starts as zeros, in `call->site`. */
typedef struct kiln_kept {
    kiln_value value;
    void *memory; /* private */
} kiln_kept;

/* Copies `value` into `kept`. The one that it replaces stays valid until the next kiln_keep. */
KILN_CHECKED kiln_status kiln_keep(kiln_call *call, kiln_kept *kept, kiln_value value);

/* Whether `prepare` can read this argument. */
bool kiln_is_constant(const kiln_call *call, int argument);

/* For `prepare`: reads a type variable, or sets one that no argument decides. */
const kiln_type *kiln_variable(const kiln_call *call, char letter);
kiln_status kiln_bind(kiln_call *call, char letter, const kiln_type *type);

#endif
