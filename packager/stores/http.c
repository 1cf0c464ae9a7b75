#include "packager/stores/http.h"

#include "packager/stores/progress.h"
#include "packager/stores/secrets.h"
#include "packager/support/files.h"

#include <curl/curl.h>
#include <stdlib.h>
#include <sys/random.h>
#include <time.h>

enum {
    /* Anything slower counts as a stall, so that a trickle cannot hold a request for ever. */
    SLOWEST_BYTES_PER_SECOND = 1024,
    FIRST_WAIT_MS = 250,
    LONGEST_WAIT_MS = 30000,
};

/* One for all requests, so that they share connections. */
static CURL *session;

static void close_session(void) {
    curl_easy_cleanup(session);
    curl_global_cleanup();
}

/* libcurl repeats the whole URL of a proxy that it cannot use, password included. */
static void hide_proxy_passwords(void) {
    string_list variables = split("http_proxy https_proxy HTTPS_PROXY all_proxy ALL_PROXY", " ");
    FOR_EACH(variable, &variables) {
        const char *url = environment_setting(*variable);
        if (url != NULL && strchr(url, '@') != NULL)
            kept_secret(*variable, url);
    }
}

static void reset_session(void) {
    if (session == NULL) {
        session = curl_easy_init();
        if (session == NULL)
            fail("cannot start libcurl");
        atexit(close_session);
        hide_proxy_passwords();
    }
    curl_easy_reset(session);
}

static size_t receive(char *bytes, size_t size, size_t count, void *context) {
    buffer *body = context;
    if (size * count > MAX_TOTAL_BYTES - body->size)
        return 0;
    append_bytes(body, bytes, size * count);
    return size * count;
}

static int report_progress(void *context, curl_off_t to_receive, curl_off_t received,
                           curl_off_t to_send, curl_off_t sent) {
    (void)context;
    if (to_send > 0)
        show_progress((size_t)sent, (size_t)to_send);
    else
        show_progress((size_t)received, (size_t)to_receive);
    return 0;
}

static void set_authentication(const http_request *request) {
    if (request->signature != NULL) {
        /* Unsigned, libcurl would send the secret key itself as a password. */
        if (curl_easy_setopt(session, CURLOPT_AWS_SIGV4, request->signature) != CURLE_OK)
            fail("this libcurl cannot sign requests");
        curl_easy_setopt(session, CURLOPT_USERNAME, request->key_id);
        curl_easy_setopt(session, CURLOPT_PASSWORD, request->secret_key);
    } else if (request->uses_kerberos) {
        if (curl_easy_setopt(session, CURLOPT_HTTPAUTH, CURLAUTH_NEGOTIATE) != CURLE_OK)
            fail("the server asks for Kerberos, and this libcurl was built without it");
        curl_easy_setopt(session, CURLOPT_USERPWD, ":");
    }
    const char *ca_file =
        request->ca_file ? request->ca_file : environment_setting("CURL_CA_BUNDLE");
    if (ca_file != NULL)
        curl_easy_setopt(session, CURLOPT_CAINFO, ca_file);
}

static bool is_transient_fault(CURLcode code) {
    switch (code) {
    case CURLE_COULDNT_RESOLVE_PROXY:
    case CURLE_COULDNT_RESOLVE_HOST:
    case CURLE_COULDNT_CONNECT:
    case CURLE_SSL_CONNECT_ERROR:
    case CURLE_OPERATION_TIMEDOUT:
    case CURLE_SEND_ERROR:
    case CURLE_RECV_ERROR:
    case CURLE_GOT_NOTHING:
    case CURLE_PARTIAL_FILE:
    case CURLE_HTTP2:
    case CURLE_HTTP2_STREAM:
        return true;
    default:
        return false;
    }
}

static bool is_transient_status(long status) {
    return status == 408 || status == 429 || status == 500 || (status >= 502 && status <= 504);
}

static void describe_outcome(http_response *response, CURLcode code, const char *detail) {
    if (code == CURLE_OK) {
        curl_off_t retry_after = 0;
        curl_easy_getinfo(session, CURLINFO_RESPONSE_CODE, &response->status);
        curl_easy_getinfo(session, CURLINFO_RETRY_AFTER, &retry_after);
        response->retry_after_seconds = (long)retry_after;
        response->cause = formatted("HTTP status %ld", response->status);
        response->is_transient = is_transient_status(response->status);
        return;
    }
    response->cause = server_text(*detail != '\0' ? detail : curl_easy_strerror(code));
    if (code == CURLE_OPERATION_TIMEDOUT)
        response->cause = formatted("the request timed out (%s)", response->cause);
    if (code == CURLE_WRITE_ERROR)
        response->cause = formatted("it is larger than the limit of %d bytes", MAX_TOTAL_BYTES);
    response->is_transient = is_transient_fault(code);
    release(response->body.bytes);
    response->body = (buffer){0};
}

http_response send_request(const http_request *request, const store_options *options) {
    static char detail[CURL_ERROR_SIZE];
    http_response response = {0};
    struct curl_slist *headers = NULL;
    FOR_EACH(header, &request->headers) {
        headers = curl_slist_append(headers, *header);
        if (headers == NULL)
            fail("out of memory");
    }

    reset_session();
    curl_easy_setopt(session, CURLOPT_URL, request->url);
    curl_easy_setopt(session, CURLOPT_CUSTOMREQUEST, request->method);
    curl_easy_setopt(session, CURLOPT_HTTPHEADER, headers);
    curl_easy_setopt(session, CURLOPT_USERAGENT, "kiln/" PACKAGE_VERSION);
    if (same_text(request->method, "PUT")) {
        curl_easy_setopt(session, CURLOPT_POSTFIELDS, text_of(request->body));
        curl_easy_setopt(session, CURLOPT_POSTFIELDSIZE_LARGE, (curl_off_t)request->body.size);
    }
    set_authentication(request);
    curl_easy_setopt(session, CURLOPT_CONNECTTIMEOUT, options->timeout_seconds);
    curl_easy_setopt(session, CURLOPT_LOW_SPEED_TIME, options->timeout_seconds);
    curl_easy_setopt(session, CURLOPT_LOW_SPEED_LIMIT, (long)SLOWEST_BYTES_PER_SECOND);
    curl_easy_setopt(session, CURLOPT_WRITEFUNCTION, receive);
    curl_easy_setopt(session, CURLOPT_WRITEDATA, &response.body);
    curl_easy_setopt(session, CURLOPT_XFERINFOFUNCTION, report_progress);
    curl_easy_setopt(session, CURLOPT_NOPROGRESS, 0L);
    curl_easy_setopt(session, CURLOPT_ERRORBUFFER, detail);

    CURLcode code = curl_easy_perform(session);
    clear_progress();
    curl_slist_free_all(headers);
    describe_outcome(&response, code, detail);
    /* A console or a sign-in page answers any path, and must not pass for a file. */
    if (response.status == HTTP_OK && starts_with(response_header("Content-Type"), "text/html"))
        return (http_response){.cause =
                                   "the answer is a web page; check the server's address and port"};
    return response;
}

const char *response_header(const char *name) {
    struct curl_header *header;
    if (curl_easy_header(session, name, 0, CURLH_HEADER, -1, &header) != CURLHE_OK)
        return "";
    return formatted("%s", header->value);
}

void fail_operation(const operation *task, const char *cause) {
    fail("cannot %s %s: %s", task->verb, url_in(task->owner, task->path), cause);
}

/* Doubles each time, and is partly random so that rivals do not retry in step. */
static long wait_in_ms(long retries_used, long asked_seconds) {
    if (asked_seconds > LONGEST_WAIT_MS / 1000)
        return LONGEST_WAIT_MS;
    long wait = FIRST_WAIT_MS;
    for (long i = 0; i < retries_used; i++)
        wait = 2 * wait < LONGEST_WAIT_MS ? 2 * wait : LONGEST_WAIT_MS;
    wait -= (long)(random_number() % (unsigned long)(wait / 2));
    return asked_seconds > 0 && wait < asked_seconds * 1000 ? asked_seconds * 1000 : wait;
}

void wait_to_retry(operation *task, const http_response *failure) {
    if (!failure->is_transient)
        fail_operation(task, failure->cause);
    if (task->retries_used >= task->owner->options.retries)
        fail_operation(task, formatted("%s; gave up after attempt %ld", failure->cause,
                                       task->retries_used + 1));
    long wait = wait_in_ms(task->retries_used++, failure->retry_after_seconds);
    note("Could not %s %s: %s. Trying again in %.1f s.", task->verb,
         url_in(task->owner, task->path), failure->cause, (double)wait / 1000);
    nanosleep(&(struct timespec){wait / 1000, wait % 1000 * 1000000}, NULL);
}

unsigned long random_number(void) {
    unsigned long number;
    if (getentropy(&number, sizeof number) != 0)
        fail_system("cannot get a random number");
    return number;
}

/* Copies and frees a string that libcurl made. */
static const char *taken_from_curl(char *text) {
    if (text == NULL)
        fail("out of memory");
    const char *copy = formatted("%s", text);
    curl_free(text);
    return copy;
}

const char *encoded_value(const char *text) {
    return taken_from_curl(curl_easy_escape(NULL, text, 0));
}

const char *encoded_path(const char *path) {
    return replace_all(encoded_value(path), "%2F", "/");
}

static const char *url_part(CURLU *parsed, CURLUPart part) {
    char *text;
    return curl_url_get(parsed, part, &text, CURLU_DEFAULT_PORT) == CURLUE_OK
               ? taken_from_curl(text)
               : "";
}

const char *origin_of(const char *url) {
    CURLU *parsed = curl_url();
    const char *origin = "";
    if (curl_url_set(parsed, CURLUPART_URL, url, CURLU_DISALLOW_USER) == CURLUE_OK)
        origin = formatted("%s://%s:%s", url_part(parsed, CURLUPART_SCHEME),
                           url_part(parsed, CURLUPART_HOST), url_part(parsed, CURLUPART_PORT));
    curl_url_cleanup(parsed);
    return starts_with(origin, "http://") || starts_with(origin, "https://") ? origin : "";
}
