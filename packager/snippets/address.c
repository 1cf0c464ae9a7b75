/* The URL that a bundle was uploaded to is not always the one that a cluster reads it from. */
#include "packager/snippets/template.h"

static bool is_web_hdfs(const char *scheme) {
    return same_text(scheme, "webhdfs") || same_text(scheme, "swebhdfs");
}

static const char *usual_scheme(const platform *chosen, const char *uploaded) {
    const node *schemes = find_member(chosen->header, "schemes");
    const node *scheme = schemes == NULL ? NULL : find_member(schemes, uploaded);
    if (scheme != NULL)
        return node_text(scheme);
    return is_web_hdfs(uploaded) ? "hdfs" : uploaded;
}

static const char *checked_scheme(const char *typed, location folder) {
    const char *scheme = in_small_letters(replace_all(typed, "://", ""));
    if (*scheme == '\0' || !is_made_of(scheme, SMALL_LETTERS DIGITS))
        fail_usage("the scheme %s must be letters and digits, such as s3a", quoted(typed));
    bool fits = *folder.authority != '\0'
                    ? !same_text(scheme, "file")
                    : same_text(scheme, folder.scheme) || same_text(scheme, "hdfs");
    if (!fits)
        fail_usage("the scheme %s does not fit a %s:// URL; give the URL that the cluster uses",
                   scheme, folder.scheme);
    return scheme;
}

location cluster_location(const platform *chosen, location folder, const char *scheme) {
    scheme = scheme == NULL ? usual_scheme(chosen, folder.scheme) : checked_scheme(scheme, folder);
    if (is_web_hdfs(folder.scheme)) {
        /* HDFS itself is on another port, perhaps of another host. The cluster knows which. */
        const char *user_end = strrchr(folder.authority, '@');
        if (!is_web_hdfs(scheme))
            folder.authority = "";
        else if (user_end != NULL)
            folder.authority = user_end + 1;
    }
    folder.scheme = scheme;
    return folder;
}

/* Hive's ADD JAR has no quoting at all, so a URL may hold only what is plain text everywhere. */
const char *script_url(location where) {
    const char *url = location_text(where);
    if (!is_made_of(url, LETTERS DIGITS "/._-:=@+~"))
        fail("%s cannot stand in a script: use only ASCII letters, digits and '/._-:=@+~'",
             quoted(url));
    if (strstr(url, "--") != NULL)
        fail("%s cannot stand in a script: Hive takes '--' for a comment", quoted(url));
    return url;
}
