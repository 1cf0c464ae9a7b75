/* The bundle's program for TRANSFORM: see functions/hosts/stream/appendix.h. */
#ifndef PACKAGER_BUNDLE_TRANSFORM_H
#define PACKAGER_BUNDLE_TRANSFORM_H

#include "core/expression.h"
#include "packager/bundle/plan.h"

/* The plan's functions, by the names that its scripts create. */
kiln_offer offer_of(const plan *planned);

/* Moves each platform's program from the runtime to transform/PLATFORM/NAME-transform. */
void add_transform_programs(bundle *packed, const plan *planned, file_list *runtime);

#endif
