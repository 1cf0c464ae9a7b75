/*
 * Amazon S3, stores compatible with it, and Google Cloud Storage.
 *
 * Google accepts If-None-Match on a write and ignores it. Its own condition cannot stand beside
 * any x-amz- header, so requests to Google are signed in Google's spelling of the same algorithm.
 */
#include "packager/stores/aws_credentials.h"
#include "packager/stores/http.h"
#include "packager/stores/s3_endpoint.h"
#include "packager/stores/secrets.h"
#include "packager/support/encodings.h"

#include <md5.h>

typedef struct s3 {
    aws_profile profile;
    s3_endpoint endpoint;
    aws_credentials credentials; /* found when first needed */
} s3;

typedef struct s3_request {
    http_request http;  /* without its URL and signature */
    const char *target; /* what follows the bucket's URL */
} s3_request;

typedef struct s3_response {
    http_response http;
    const char *error; /* its code, or "" */
    const char *region;
} s3_response;

static void load_credentials(s3 *service) {
    service->credentials = find_aws_credentials(&service->profile);
    if (service->endpoint.is_google && service->credentials.session_token != NULL)
        fail("%s has temporary AWS credentials; Google Cloud Storage needs an HMAC key",
             service->credentials.origin);
}

static http_request signed_request(const s3 *service, const s3_request *plain) {
    const s3_endpoint *endpoint = &service->endpoint;
    http_request request = plain->http;
    request.url = formatted("%s%s", bucket_url(endpoint), plain->target);
    request.ca_file = endpoint->ca_file;
    request.signature = endpoint->is_google ? "goog:goog:auto:storage"
                                            : formatted("aws:amz:%s:s3", endpoint->region);
    request.key_id = service->credentials.key_id;
    request.secret_key = service->credentials.secret_key;

    request.headers = (string_list){0};
    FOR_EACH(header, &plain->http.headers)
        LIST_ADD(&request.headers, *header);
    LIST_ADD(&request.headers,
             formatted("x-%s-content-sha256: %s", endpoint->is_google ? "goog" : "amz",
                       sha256_of(request.body)));
    if (service->credentials.session_token != NULL)
        LIST_ADD(&request.headers,
                 formatted("x-amz-security-token: %s", service->credentials.session_token));
    return request;
}

static bool is_transient_error(const char *code) {
    static const char *const codes[] = {
        "RequestTimeout",
        "ConditionalRequestConflict",
        "OperationAborted",
        /* The bytes were damaged on the way. */
        "BadDigest",
        "XAmzContentSHA256Mismatch",
        "IncompleteBody",
    };
    for (size_t i = 0; i < COUNT_OF(codes); i++) {
        if (same_text(codes[i], code))
            return true;
    }
    return false;
}

static s3_response attempt(const store *self, const s3_request *plain) {
    const s3 *service = self->state;
    http_request request = signed_request(service, plain);
    s3_response response = {send_request(&request, &self->options), "", ""};
    if (response.http.status == HTTP_OK || response.http.status == 0)
        return response;

    field_list answer = xml_fields(response.http.body);
    response.error = field_text(&answer, "/Error/Code");
    response.region = response_header("x-amz-bucket-region");
    if (*response.region == '\0')
        response.region = field_text(&answer, "/Error/Region");
    response.http.is_transient |= is_transient_error(response.error);
    if (*response.error != '\0')
        response.http.cause = formatted("%s (%s)", server_text(response.error),
                                        server_text(field_text(&answer, "/Error/Message")));
    if (response.http.status == HTTP_FORBIDDEN)
        response.http.cause = formatted("%s; the credentials are from %s", response.http.cause,
                                        service->credentials.origin);
    return response;
}

/* Returns a success, or a refusal that is an answer: no such key, or an unmet condition. */
static s3_response exchange(operation task, const s3_request *request) {
    s3 *service = task.owner->state;
    if (service->credentials.key_id == NULL)
        load_credentials(service);
    bool has_moved = false;
    bool has_renewed = false;
    while (true) {
        s3_response response = attempt(task.owner, request);
        long status = response.http.status;
        bool is_write = same_text(request->http.method, "PUT");
        if (status == HTTP_OK || (is_write ? status == HTTP_PRECONDITION_FAILED
                                           : same_text(response.error, "NoSuchKey")))
            return response;
        if (is_write && status == HTTP_NOT_IMPLEMENTED && !task.owner->options.is_single_writer)
            fail_operation(&task, "the store has no conditional writes, " SINGLE_WRITER_ADVICE);

        if (!has_moved && is_region_name(response.region) &&
            !same_text(response.region, service->endpoint.region)) {
            service->endpoint.region = response.region;
            has_moved = true;
        } else if (!has_renewed && same_text(response.error, "ExpiredToken")) {
            load_credentials(service);
            has_renewed = true;
        } else {
            wait_to_retry(&task, &response.http);
        }
    }
}

static s3_request object_request(const store *self, const char *method, const char *path) {
    return (s3_request){{.method = method}, encoded_path(location_below(self->root, path).path)};
}

static const char *md5_header(buffer content) {
    MD5_CTX context;
    uint8_t digest[MD5_DIGEST_LENGTH];
    MD5Init(&context);
    MD5Update(&context, (const uint8_t *)text_of(content), content.size);
    MD5Final(digest, &context);
    return formatted("Content-MD5: %s", base64_of(digest, sizeof digest));
}

static bool create_object(const store *self, const char *path, buffer content) {
    const s3 *service = self->state;
    s3_request request = object_request(self, "PUT", path);
    request.http.body = content;
    LIST_ADD(&request.http.headers, "Content-Type: application/octet-stream");
    LIST_ADD(&request.http.headers, md5_header(content));
    if (!self->options.is_single_writer)
        LIST_ADD(&request.http.headers, service->endpoint.is_google
                                            ? "x-goog-if-generation-match: 0"
                                            : "If-None-Match: *");
    return exchange((operation){self, "write", .path = path}, &request).http.status == HTTP_OK;
}

static bool read_object(const store *self, const char *path, buffer *content) {
    s3_request request = object_request(self, "GET", path);
    s3_response response = exchange((operation){self, "read", .path = path}, &request);
    *content = response.http.body;
    return response.http.status == HTTP_OK;
}

/* The key that only marks the folder itself has no name. */
static void add_names(string_list *names, string_list keys, const char *prefix) {
    FOR_EACH(key, &keys) {
        const char *name = starts_with(*key, prefix) ? *key + strlen(prefix) : "";
        if (strcspn(name, "/") > 0)
            LIST_ADD(names, copy_text(name, strcspn(name, "/")));
    }
}

static folder_entries list_objects(const store *self, const char *path) {
    operation task = {self, "list", .path = path};
    const char *prefix = formatted("%s/", location_below(self->root, path).path) + 1;
    folder_entries found = {0};
    string_list tokens = {0};
    const char *page = "";
    while (true) {
        /* Older libcurls sign the query as it is written, so it must be sorted. */
        s3_request request = {
            {.method = "GET"},
            formatted("/?%sdelimiter=%%2F&list-type=2&prefix=%s", page, encoded_value(prefix))};
        field_list answer = xml_fields(exchange(task, &request).http.body);
        if (field_texts(&answer, "/ListBucketResult").count == 0)
            fail_operation(&task, "the answer is not a list of objects");
        add_names(&found.files, field_texts(&answer, "/ListBucketResult/Contents/Key"), prefix);
        add_names(&found.folders, field_texts(&answer, "/ListBucketResult/CommonPrefixes/Prefix"),
                  prefix);
        if (!same_text(field_text(&answer, "/ListBucketResult/IsTruncated"), "true"))
            return found;

        const char *token = field_text(&answer, "/ListBucketResult/NextContinuationToken");
        if (*token == '\0' || contains(&tokens, token))
            fail_operation(&task, "the store does not give the next page of the list");
        LIST_ADD(&tokens, token);
        page = formatted("continuation-token=%s&", encoded_value(token));
    }
}

store open_s3_store(location root) {
    s3 *service = allocate(sizeof *service);
    service->profile = read_aws_profile();
    service->endpoint = find_s3_endpoint(root, &service->profile);
    return (store){
        .root = root,
        .address = formatted("%s%s/", bucket_url(&service->endpoint), encoded_path(root.path)),
        .state = service,
        .create = create_object,
        .read = read_object,
        .list = list_objects,
    };
}
