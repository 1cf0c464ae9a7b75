/* The profile that AWS_PROFILE names, from the credentials file and the config file. */
#ifndef PACKAGER_AWS_PROFILE_H
#define PACKAGER_AWS_PROFILE_H

#include "packager/stores/fields.h"

typedef struct aws_profile {
    const char *name;
    field_list settings; /* by "SECTION/KEY", the later overriding the earlier */
} aws_profile;

/* Fails if AWS_PROFILE names one that neither file has. */
aws_profile read_aws_profile(void);

/* A null pointer if it is not set. */
const char *profile_setting(const aws_profile *profile, const char *key);

/* The same, from the `s3` part of the profile's `services` section. */
const char *s3_service_setting(const aws_profile *profile, const char *key);

#endif
