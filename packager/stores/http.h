/* Single HTTP requests, and the waiting between attempts. No URL is ever printed from here. */
#ifndef PACKAGER_HTTP_H
#define PACKAGER_HTTP_H

#include "packager/stores/store.h"

enum {
    HTTP_OK = 200,
    HTTP_CREATED = 201,
    HTTP_TEMPORARY_REDIRECT = 307,
    HTTP_UNAUTHORIZED = 401,
    HTTP_FORBIDDEN = 403,
    HTTP_NOT_FOUND = 404,
    HTTP_PRECONDITION_FAILED = 412,
    HTTP_NOT_IMPLEMENTED = 501,
};

typedef struct http_request {
    const char *method;
    const char *url;
    string_list headers;
    buffer body;
    const char *ca_file;

    const char *signature; /* as CURLOPT_AWS_SIGV4 takes it, with the next two */
    const char *key_id;
    const char *secret_key;
    bool uses_kerberos;
} http_request;

typedef struct http_response {
    long status;       /* 0 if no whole answer came */
    const char *cause; /* the status in words, or what kept the answer away */
    bool is_transient; /* the same request may yet succeed */
    long retry_after_seconds;
    buffer body;
} http_response;

/* One attempt, which follows no redirect. */
http_response send_request(const http_request *request, const store_options *options);

/* A header of the last response, or "". */
const char *response_header(const char *name);

/* One thing to be done in a store, over however many attempts. */
typedef struct operation {
    const store *owner;
    const char *verb; /* "read", "write" or "list" */
    const char *path;
    long retries_used;
} operation;

_Noreturn void fail_operation(const operation *task, const char *cause);

/* Returns, after a wait, if the failure is transient and retries are left. Otherwise it fails. */
void wait_to_retry(operation *task, const http_response *failure);

unsigned long random_number(void);

/* Percent-encoded. A path keeps its slashes. */
const char *encoded_value(const char *text);
const char *encoded_path(const char *path);

/* "scheme://host:port"; "" unless the URL is a sound http or https one with no user name. */
const char *origin_of(const char *url);

#endif
