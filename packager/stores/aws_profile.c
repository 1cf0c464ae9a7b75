/* These files hold secrets, so no message repeats a line of one. */
#include "packager/stores/aws_profile.h"

#include "packager/stores/secrets.h"
#include "packager/support/files.h"

#include <unistd.h>

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

enum { MAX_FILE_BYTES = 16 << 20 };

typedef struct reader {
    place where;
    field_list *settings;
    const char *section;
    const char *parent; /* a key with no value, under which lines are indented */
    size_t parent_indent;
} reader;

static void read_heading(reader *in, const char *line) {
    size_t size = strcspn(line, "]");
    if (line[size] != ']')
        fail_at(in->where, "this section's name lacks its ']'");
    string_list words = split(copy_text(line + 1, size - 1), " \t\"'");
    const char *name = join(&words, " ");
    bool has_kind = starts_with(name, "profile ") || starts_with(name, "services ");
    in->section = has_kind ? name : formatted("profile %s", name);
    in->parent = NULL;
    LIST_ADD(in->settings, (field){in->section, ""});
}

/* Without a comment after it, or quotes around it. */
static const char *plain_value(const char *text) {
    size_t size = 0;
    while (text[size] != '\0' && !(strchr(" \t", text[size]) && strspn(text + size + 1, "#;") > 0))
        size++;
    const char *value = trimmed_copy(copy_text(text, size));
    size = strlen(value);
    bool is_quoted = size >= 2 && strchr("\"'", value[0]) != NULL && value[size - 1] == value[0];
    return is_quoted ? copy_text(value + 1, size - 2) : value;
}

static void read_setting(reader *in, const char *line, size_t indent) {
    size_t key_size = strcspn(line, "=:");
    if (line[key_size] == '\0')
        fail_at(in->where, "expected 'key = value' or '[profile]'");
    if (in->section == NULL)
        fail_at(in->where, "a setting needs a line such as [default] above it");
    const char *key = in_small_letters(trimmed_copy(copy_text(line, key_size)));
    const char *rest = line + key_size + 1;
    /* In a command, quotes and comments are the shell's to read. */
    const char *value =
        same_text(key, "credential_process") ? trimmed_copy(rest) : plain_value(rest);

    if (in->parent != NULL && indent > in->parent_indent) {
        key = formatted("%s.%s", in->parent, key);
    } else {
        in->parent = *value == '\0' ? key : NULL;
        in->parent_indent = indent;
    }
    LIST_ADD(in->settings, (field){formatted("%s/%s", in->section, key), value});
}

static void read_settings(const char *path, field_list *settings) {
    if (access(path, F_OK) != 0)
        return;
    buffer content = read_file(path, MAX_FILE_BYTES);
    reader in = {.where = {path, 0}, .settings = settings};
    if (strlen(text_of(content)) != content.size)
        fail_at(in.where, "save the file as UTF-8 text");
    const char *text = replace_all(text_of(content), BYTE_ORDER_MARK, "");
    char *rest = formatted("%s", replace_all(text, "\r\n", "\n"));
    for (const char *raw; (raw = strsep(&rest, "\r\n")) != NULL;) {
        in.where.line++;
        const char *line = trimmed_copy(raw);
        if (line[0] == '[')
            read_heading(&in, line);
        else if (line[0] != '\0' && line[0] != '#' && line[0] != ';')
            read_setting(&in, line, strspn(raw, " \t"));
    }
}

static const char *file_path(const char *variable, const char *usual) {
    const char *given = environment_setting(variable);
    const char *path = given != NULL ? given : usual;
    const char *home = environment_setting("HOME");
    return starts_with(path, "~/") && home != NULL ? formatted("%s%s", home, path + 1) : path;
}

aws_profile read_aws_profile(void) {
    const char *chosen = environment_setting("AWS_PROFILE");
    if (chosen == NULL)
        chosen = environment_setting("AWS_DEFAULT_PROFILE");
    aws_profile profile = {.name = chosen != NULL ? chosen : "default"};
    const char *config = file_path("AWS_CONFIG_FILE", "~/.aws/config");
    const char *credentials = file_path("AWS_SHARED_CREDENTIALS_FILE", "~/.aws/credentials");
    read_settings(config, &profile.settings);
    read_settings(credentials, &profile.settings);

    if (!same_text(profile.name, "default") &&
        field_texts(&profile.settings, formatted("profile %s", profile.name)).count == 0)
        fail("the AWS profile %s is in neither %s nor %s", quoted(profile.name), credentials,
             config);
    return profile;
}

static const char *last_setting(const aws_profile *profile, const char *path) {
    string_list values = field_texts(&profile->settings, path);
    const char *value = values.count == 0 ? "" : values.items[values.count - 1];
    return *value == '\0' ? NULL : value;
}

const char *profile_setting(const aws_profile *profile, const char *key) {
    return last_setting(profile, formatted("profile %s/%s", profile->name, key));
}

const char *s3_service_setting(const aws_profile *profile, const char *key) {
    const char *section = profile_setting(profile, "services");
    return section == NULL ? NULL
                           : last_setting(profile, formatted("services %s/s3.%s", section, key));
}
