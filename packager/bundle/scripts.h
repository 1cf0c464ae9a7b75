/* The statements that create and drop a bundle's functions, one a line. Each can run twice. */
#ifndef PACKAGER_SCRIPTS_H
#define PACKAGER_SCRIPTS_H

#include "packager/bundle/bundle.h"

/* These leave out a name that is built into any of `engines`, which are all Hive or all Spark. */
buffer create_statements(const registration_list *registrations, engine_set engines);
buffer drop_statements(const registration_list *registrations, engine_set engines);

/* For Pig. */
buffer define_statements(const registration_list *registrations);

/* create-functions.hql and scripts/. */
void add_scripts(bundle *packed);

#endif
