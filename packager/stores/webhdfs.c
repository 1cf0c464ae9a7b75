/* HDFS, through a name node's WebHDFS or an HttpFS gateway. */
#include "packager/stores/fields.h"
#include "packager/stores/http.h"
#include "packager/stores/secrets.h"

#include <pwd.h>
#include <unistd.h>

#define TOKEN_VARIABLE "KILN_WEBHDFS_TOKEN"

typedef struct webhdfs {
    const char *origin;
    const char *token;  /* a delegation token as it stands in a URL, or a null pointer */
    bool uses_kerberos; /* once the server has asked for it */
} webhdfs;

typedef struct webhdfs_response {
    http_response http;
    const char *exception; /* or "" */
} webhdfs_response;

static const char *user_name(void) {
    const char *chosen = environment_setting("HADOOP_USER_NAME");
    if (chosen != NULL)
        return chosen;
    const struct passwd *account = getpwuid(geteuid());
    if (account == NULL)
        fail("this account has no name; set HADOOP_USER_NAME");
    return account->pw_name;
}

static const char *identity_parameter(const webhdfs *service) {
    if (service->token != NULL)
        return formatted("&delegation=%s", service->token);
    return service->uses_kerberos ? "" : formatted("&user.name=%s", encoded_value(user_name()));
}

static const char *advice_for(const webhdfs *service, const webhdfs_response *response) {
    if (response->http.status == HTTP_UNAUTHORIZED && service->token == NULL)
        return "; run kinit, or set " TOKEN_VARIABLE;
    if (response->http.status == HTTP_UNAUTHORIZED ||
        same_text(response->exception, "InvalidToken"))
        return "; the token in " TOKEN_VARIABLE " was refused";
    if (same_text(response->exception, "StandbyException"))
        return "; this name node is on standby, so give the active one";
    if (response->http.status == HTTP_NOT_FOUND && *response->exception == '\0')
        return "; is this the name node's web port?";
    return "";
}

static webhdfs_response send_to(const store *self, const char *method, const char *url,
                                buffer body) {
    const webhdfs *service = self->state;
    http_request request = {.method = method, .url = url, .body = body};
    /* A data node takes the token that the name node put in its URL. */
    request.uses_kerberos = service->uses_kerberos && same_text(origin_of(url), service->origin);
    LIST_ADD(&request.headers, "Content-Type: application/octet-stream");
    LIST_ADD(&request.headers, "X-XSRF-HEADER: kiln");
    webhdfs_response response = {send_request(&request, &self->options), ""};
    if (response.http.status <= HTTP_TEMPORARY_REDIRECT)
        return response;

    field_list answer = json_fields(response.http.body);
    const char *message = field_text(&answer, "/RemoteException/message");
    response.exception = field_text(&answer, "/RemoteException/exception");
    if (*response.exception != '\0')
        response.http.cause =
            formatted("%s (%s)", server_text(response.exception), server_text(message));
    response.http.cause = formatted("%s%s", response.http.cause, advice_for(service, &response));
    response.http.is_transient |= same_text(response.exception, "RetriableException") ||
                                  same_text(response.exception, "SafeModeException");
    /* HDFS has one exception for a missing file and for a folder in its place. */
    if (strstr(message, "is not a file") != NULL)
        response.exception = "";
    return response;
}

static webhdfs_response ask_name_node(const store *self, const char *method, const char *path,
                                      const char *query) {
    webhdfs *service = self->state;
    const char *target = encoded_path(location_below(self->root, path).path);
    const char *url =
        formatted("%s/webhdfs/v1%s?%s", service->origin, *target ? target : "/", query);
    webhdfs_response response =
        send_to(self, method, formatted("%s%s", url, identity_parameter(service)), (buffer){0});
    if (response.http.status != HTTP_UNAUTHORIZED || service->uses_kerberos ||
        service->token != NULL)
        return response;
    service->uses_kerberos = true;
    return send_to(self, method, url, (buffer){0});
}

/* A file's bytes go to or come from the data node that the name node points to. */
static webhdfs_response transfer(const operation *task, const char *method, const char *path,
                                 const char *query, buffer body) {
    const webhdfs *service = task->owner->state;
    webhdfs_response response = ask_name_node(task->owner, method, path, query);
    if (response.http.status != HTTP_TEMPORARY_REDIRECT)
        return response;

    const char *url = response_header("Location");
    const char *token = strstr(url, "delegation=");
    if (token != NULL) {
        token += strlen("delegation=");
        kept_secret("the data node's URL", copy_text(token, strcspn(token, "&")));
    }
    if (!starts_with(origin_of(url), starts_with(service->origin, "https:") ? "https:" : "http"))
        fail_operation(task,
                       "the name node points to a data node that is unencrypted or malformed");
    return send_to(task->owner, method, url, body);
}

static bool is_missing(const webhdfs_response *response) {
    return same_text(response->exception, "FileNotFoundException");
}

/* For a request that only the name node answers. A missing path gives no fields. */
static field_list call(operation *task, const char *method, const char *path, const char *query) {
    while (true) {
        webhdfs_response response = ask_name_node(task->owner, method, path, query);
        if (is_missing(&response))
            return (field_list){0};
        if (response.http.status == HTTP_OK) {
            if (!starts_with(text_of(response.http.body), "{"))
                fail_operation(task,
                               "the answer is not WebHDFS's; is this the name node's web port?");
            return json_fields(response.http.body);
        }
        wait_to_retry(task, &response.http);
    }
}

static bool fetch(operation *task, const char *path, buffer *content) {
    while (true) {
        webhdfs_response response = transfer(task, "GET", path, "op=OPEN", (buffer){0});
        *content = response.http.body;
        if (response.http.status == HTTP_OK || is_missing(&response))
            return response.http.status == HTTP_OK;
        wait_to_retry(task, &response.http);
    }
}

static bool read_from_hdfs(const store *self, const char *path, buffer *content) {
    return fetch(&(operation){self, "read", .path = path}, path, content);
}

/* One try only: what it leaves is hidden and harmless. */
static void discard(const store *self, const char *path) {
    ask_name_node(self, "DELETE", path, "op=DELETE");
}

/* WebHDFS takes no checksum with a write, so the file is read back. */
static bool holds(operation *task, const char *path, buffer expected) {
    buffer present = {0};
    bool is_same = fetch(task, path, &present) && same_bytes(present, expected);
    release(present.bytes);
    return is_same;
}

/* Each attempt has its own name, so a stalled one cannot write into a later one. */
static const char *write_beside(operation *task, buffer content) {
    const char *folder = copy_text(task->path, (size_t)(basename(task->path) - task->path));
    /* A folder made by CREATE would copy its parent's mode, and so might be open to everyone. */
    call(task, "PUT", folder, "op=MKDIRS&permission=755&unmaskedpermission=777");
    while (true) {
        const char *path = formatted("%s.kiln-%016lx", folder, random_number());
        http_response response =
            transfer(task, "PUT", path, "op=CREATE&overwrite=false", content).http;
        if (response.status == HTTP_CREATED) {
            if (holds(task, path, content))
                return path;
            response =
                (http_response){.cause = "the bytes were damaged on the way", .is_transient = true};
        }
        discard(task->owner, path);
        wait_to_retry(task, &response);
    }
}

/* A file shows while it is being written. A rename is atomic, and replaces nothing. */
static bool create_in_hdfs(const store *self, const char *path, buffer content) {
    operation task = {self, "write", .path = path};
    const char *staged = write_beside(&task, content);
    const char *destination = encoded_value(location_below(self->root, path).path);
    field_list answer =
        call(&task, "PUT", staged, formatted("op=RENAME&destination=%s", destination));
    bool is_created = same_text(field_text(&answer, "/boolean"), "true");
    if (!is_created)
        discard(self, staged);
    return is_created;
}

static folder_entries list_in_hdfs(const store *self, const char *path) {
    operation task = {self, "list", .path = path};
    field_list answer = call(&task, "GET", path, "op=LISTSTATUS");
    string_list names = field_texts(&answer, "/FileStatuses/FileStatus/pathSuffix");
    string_list types = field_texts(&answer, "/FileStatuses/FileStatus/type");
    folder_entries found = {0};
    for (size_t i = 0; i < names.count && i < types.count; i++) {
        if (*names.items[i] == '\0')
            fail_operation(&task, "it is a file, not a folder");
        string_list *kind = same_text(types.items[i], "DIRECTORY") ? &found.folders : &found.files;
        LIST_ADD(kind, names.items[i]);
    }
    return found;
}

static const char *name_node_origin(location root) {
    bool is_encrypted = same_text(root.scheme, "swebhdfs");
    const char *colon = strrchr(root.authority, ':');
    bool has_port = colon != NULL && strchr(colon, ']') == NULL;
    const char *usual_port = is_encrypted ? ":9871" : ":9870";
    const char *origin = origin_of(formatted("%s://%s%s", is_encrypted ? "https" : "http",
                                             root.authority, has_port ? "" : usual_port));
    if (*origin == '\0')
        fail_usage("the URL must have the form %s://NAMENODE[:PORT]/FOLDER; a user's name goes in "
                   "HADOOP_USER_NAME",
                   root.scheme);
    return origin;
}

store open_webhdfs_store(location root) {
    webhdfs *service = allocate(sizeof *service);
    service->origin = name_node_origin(root);
    const char *token = kept_secret(TOKEN_VARIABLE, environment_setting(TOKEN_VARIABLE));
    if (token != NULL)
        service->token = kept_secret(TOKEN_VARIABLE, encoded_value(token));
    return (store){
        .root = root,
        .address = formatted("%s/webhdfs/v1%s/", service->origin, encoded_path(root.path)),
        .state = service,
        .create = create_in_hdfs,
        .read = read_from_hdfs,
        .list = list_in_hdfs,
    };
}
