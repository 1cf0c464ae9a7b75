#include "packager/stores/s3_endpoint.h"

#include "packager/stores/http.h"
#include "packager/stores/secrets.h"

#define GOOGLE_URL "https://storage.googleapis.com"

static const char *first_set(const char *const *values, size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (values[i] != NULL)
            return values[i];
    }
    return NULL;
}

bool is_region_name(const char *text) {
    return *text != '\0' && is_made_of(text, LETTERS DIGITS "-_");
}

static const char *find_region(const aws_profile *profile) {
    const char *regions[] = {environment_setting("AWS_REGION"),
                             environment_setting("AWS_DEFAULT_REGION"),
                             profile_setting(profile, "region"), "us-east-1"};
    const char *region = first_set(regions, COUNT_OF(regions));
    if (!is_region_name(region))
        fail("the AWS region %s is not a name such as eu-west-1", quoted(region));
    return region;
}

static const char *find_url(const aws_profile *profile) {
    const char *urls[] = {
        environment_setting("AWS_ENDPOINT_URL_S3"), environment_setting("AWS_ENDPOINT_URL"),
        s3_service_setting(profile, "endpoint_url"), profile_setting(profile, "s3.endpoint_url"),
        profile_setting(profile, "endpoint_url")};
    const char *url = first_set(urls, COUNT_OF(urls));
    if (url == NULL)
        return NULL;
    /* It is not repeated, as it may hold a password. */
    if (*origin_of(url) == '\0' || strpbrk(url, "?#@") != NULL)
        fail("AWS_ENDPOINT_URL, or the profile's endpoint_url, must have the form "
             "https://HOST[:PORT] or http://HOST[:PORT]");
    size_t size = strlen(url);
    while (url[size - 1] == '/')
        size--;
    return copy_text(url, size);
}

s3_endpoint find_s3_endpoint(location root, const aws_profile *profile) {
    const char *bucket = root.authority;
    if (strspn(bucket, LETTERS DIGITS) == 0 || !is_made_of(bucket, LETTERS DIGITS "._-"))
        fail_usage("the URL must have the form %s://BUCKET/FOLDER; a server's address goes in "
                   "AWS_ENDPOINT_URL",
                   root.scheme);
    const char *ca_files[] = {environment_setting("AWS_CA_BUNDLE"),
                              profile_setting(profile, "ca_bundle")};
    s3_endpoint endpoint = {
        .bucket = bucket,
        .region = find_region(profile),
        .url = find_url(profile),
        .ca_file = first_set(ca_files, COUNT_OF(ca_files)),
        .is_google = same_text(root.scheme, "gs"),
    };
    if (endpoint.url != NULL)
        endpoint.is_google |= same_text(origin_of(endpoint.url), origin_of(GOOGLE_URL));
    else if (endpoint.is_google)
        endpoint.url = GOOGLE_URL;
    return endpoint;
}

const char *bucket_url(const s3_endpoint *endpoint) {
    if (endpoint->url != NULL)
        return formatted("%s/%s", endpoint->url, endpoint->bucket);
    const char *host = formatted("s3.%s.amazonaws.com%s", endpoint->region,
                                 starts_with(endpoint->region, "cn-") ? ".cn" : "");
    /* Amazon's certificates cover one label, so a name with dots cannot go in the host. */
    if (is_made_of(endpoint->bucket, SMALL_LETTERS DIGITS "-"))
        return formatted("https://%s.%s", endpoint->bucket, host);
    return formatted("https://%s/%s", host, endpoint->bucket);
}
