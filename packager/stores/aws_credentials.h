#ifndef PACKAGER_AWS_CREDENTIALS_H
#define PACKAGER_AWS_CREDENTIALS_H

#include "packager/stores/aws_profile.h"

typedef struct aws_credentials {
    const char *origin; /* for messages */
    const char *key_id;
    const char *secret_key;
    const char *session_token; /* may be a null pointer */
} aws_credentials;

/* From the environment, else the profile's keys, else its credential_process. Fails if none. */
aws_credentials find_aws_credentials(const aws_profile *profile);

#endif
