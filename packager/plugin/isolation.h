#ifndef PACKAGER_PLUGIN_ISOLATION_H
#define PACKAGER_PLUGIN_ISOLATION_H

#include "kiln.h"

enum { DEFAULT_TIME_LIMIT = 10 };

typedef kiln_status (*risky_step)(kiln_call *call, const void *subject);

/*
 * Runs the step in a child process. Gives a null pointer if it went well, and otherwise its
 * message, or how the process ended: "crashes (Segmentation fault)".
 */
const char *fault_in(risky_step step, const void *subject, unsigned seconds);

#endif
