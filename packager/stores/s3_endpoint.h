/* Where a bucket's requests go. */
#ifndef PACKAGER_S3_ENDPOINT_H
#define PACKAGER_S3_ENDPOINT_H

#include "packager/stores/aws_profile.h"
#include "packager/stores/location.h"

typedef struct s3_endpoint {
    const char *bucket;
    const char *region;
    const char *url;     /* a null pointer for Amazon's own, which follows the region */
    const char *ca_file; /* may be a null pointer */
    bool is_google;
} s3_endpoint;

s3_endpoint find_s3_endpoint(location root, const aws_profile *profile);

/* With no slash at its end. */
const char *bucket_url(const s3_endpoint *endpoint);

/* A region becomes part of a host name. */
bool is_region_name(const char *text);

#endif
