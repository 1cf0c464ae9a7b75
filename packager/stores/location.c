#include "packager/stores/location.h"

#include <curl/curl.h>
#include <stdlib.h>
#include <unistd.h>

static const char *decoded(const char *path) {
    int size;
    char *bytes = curl_easy_unescape(NULL, path, 0, &size);
    if (bytes == NULL)
        fail("out of memory");
    const char *copy = formatted("%s", bytes);
    curl_free(bytes);
    if (strlen(copy) != (size_t)size)
        fail_usage("the URL holds %%00");
    return copy;
}

/* Without repeated slashes and `.`. A `..` stays: after a link, only the system can follow it. */
static const char *tidied(const char *path) {
    buffer out = {0};
    string_list parts = split(path, "/");
    FOR_EACH(part, &parts) {
        if (!same_text(*part, "."))
            append_format(&out, "/%s", *part);
    }
    return text_of(out);
}

static location local_folder(const char *path) {
    if (path[0] == '~')
        fail_usage("the shell did not expand the '~' in %s; write the path out", quoted(path));
    if (path[0] != '/') {
        char *current = getcwd(NULL, 0);
        if (current == NULL)
            fail_system("cannot find the current folder");
        path = formatted("%s/%s", current, path);
        free(current);
    }
    return (location){"file", "", tidied(path)};
}

location parse_location(const char *text) {
    size_t scheme_size = strspn(text, LETTERS DIGITS "+-.");
    if (scheme_size == 0 || text[scheme_size] != ':')
        return local_folder(text);

    location where = {.scheme = in_small_letters(copy_text(text, scheme_size)), .authority = ""};
    bool is_local = same_text(where.scheme, "file");
    const char *rest = text + scheme_size + 1;
    if (strpbrk(rest, "?#") != NULL)
        fail_usage("the URL must not have a '?' or '#' part");
    if (starts_with(rest, "//")) {
        rest += strlen("//");
        where.authority = copy_text(rest, strcspn(rest, "/"));
        rest += strlen(where.authority);
    } else if (!is_local || rest[0] != '/') {
        fail_usage("a URL starts with '%s://'", where.scheme);
    }
    /* A password may itself hold a slash, so the '@' is sought in all that follows. */
    const char *colon = strchr(text + scheme_size + 1, ':');
    if (*where.authority != '\0' && strchr(where.authority, ':') != NULL && strchr(colon, '@'))
        fail_usage("the URL must not hold a password or key");

    if (is_local && same_text(where.authority, "localhost"))
        where.authority = "";
    if (is_local && *where.authority != '\0')
        fail_usage("a file URL has three slashes and a whole path, such as file:///srv/kiln");
    /* Only Hadoop has a default host. */
    if (!is_local && *where.authority == '\0' && !same_text(where.scheme, "hdfs"))
        fail_usage("the URL needs a bucket or host after '%s://'", where.scheme);
    where.path = tidied(decoded(rest));
    return where;
}

location location_below(location parent, const char *path) {
    if (*path != '\0')
        parent.path = formatted("%s/%s", parent.path, path);
    return parent;
}

const char *location_text(location where) {
    return formatted("%s://%s%s", where.scheme, where.authority, where.path);
}
