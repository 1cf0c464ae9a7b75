/*
 * A group is a log: entries in order of arrival, each a tag and then a row's varying arguments or
 * a state. Logs join by concatenation, so a log is also a partial result. C keeps nothing of a
 * group between calls.
 */
#ifndef KILN_CORE_FOLD_H
#define KILN_CORE_FOLD_H

#include "core/row.h"

enum { KILN_LOG_ROW = 'R', KILN_LOG_STATE = 'S' };

/* Leaves in `site->output` a log of one state. */
KILN_CHECKED kiln_status kiln_fold(kiln_site *site, const uint8_t *log, size_t size);

/* Leaves the group's result in `site->output`. */
KILN_CHECKED kiln_status kiln_fold_to_result(kiln_site *site, const uint8_t *log, size_t size);

/* The size at which a log that was last folded to `folded_size` bytes is folded again. */
size_t kiln_fold_threshold(const kiln_site *site, size_t folded_size);

/* Whether replaying a row would repeat an effect, so that a log must be folded before it is used.
 */
static inline bool kiln_folds_once(const kiln_site *site) {
    return site->function->behaviour == KILN_EFFECTS;
}

#endif
