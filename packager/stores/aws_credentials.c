#include "packager/stores/aws_credentials.h"

#include "packager/stores/secrets.h"

#include <stdio.h>
#include <sys/wait.h>

enum { MAX_PROCESS_OUTPUT = 1 << 16 };

/* The names are what the origin calls the two keys. Returns false if it has neither. */
static bool check_keys(aws_credentials *found, const char *id_name, const char *secret_name) {
    found->key_id = kept_secret(formatted("%s in %s", id_name, found->origin), found->key_id);
    found->secret_key =
        kept_secret(formatted("%s in %s", secret_name, found->origin), found->secret_key);
    found->session_token =
        kept_secret(formatted("the session token in %s", found->origin), found->session_token);
    if ((found->key_id == NULL) != (found->secret_key == NULL))
        fail("%s has %s but not %s", found->origin, found->key_id ? id_name : secret_name,
             found->key_id ? secret_name : id_name);
    return found->key_id != NULL;
}

/* It keeps the terminal, where it may ask for a password or a one-time code. */
static buffer output_of(const char *command, const char *origin) {
    FILE *stream = popen(command, "re");
    if (stream == NULL)
        fail_system("cannot run %s", origin);
    buffer output = {.bytes = allocate(MAX_PROCESS_OUTPUT + 1)};
    output.size = fread(output.bytes, 1, MAX_PROCESS_OUTPUT, stream);
    int status = pclose(stream);
    if (output.size == MAX_PROCESS_OUTPUT)
        fail("%s printed more than the limit of %d bytes", origin, MAX_PROCESS_OUTPUT);
    if (!WIFEXITED(status))
        fail("%s was killed", origin);
    if (WEXITSTATUS(status) != 0)
        fail("%s ended with status %d", origin, WEXITSTATUS(status));
    return output;
}

static aws_credentials from_process(const char *command, const char *profile_origin) {
    const char *origin = formatted("the credential_process of %s", profile_origin);
    field_list answer = json_fields(output_of(command, origin));
    aws_credentials found = {origin, field_text(&answer, "/AccessKeyId"),
                             field_text(&answer, "/SecretAccessKey"),
                             field_text(&answer, "/SessionToken")};
    if (!same_text(field_text(&answer, "/Version"), "1") ||
        !check_keys(&found, "AccessKeyId", "SecretAccessKey"))
        fail("%s must print JSON with \"Version\": 1, AccessKeyId and SecretAccessKey", origin);
    return found;
}

/* Any keys in such a profile are not the identity that it stands for. */
static void refuse_roles(const aws_profile *profile) {
    static const char *const keys[] = {"role_arn", "sso_session", "sso_start_url"};
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        if (profile_setting(profile, keys[i]) != NULL)
            fail("the AWS profile %s has %s, which kiln does not follow; first run\n"
                 "  eval \"$(aws configure export-credentials --format env)\"",
                 quoted(profile->name), keys[i]);
    }
}

aws_credentials find_aws_credentials(const aws_profile *profile) {
    aws_credentials found = {"the environment", environment_setting("AWS_ACCESS_KEY_ID"),
                             environment_setting("AWS_SECRET_ACCESS_KEY"),
                             environment_setting("AWS_SESSION_TOKEN")};
    if (check_keys(&found, "AWS_ACCESS_KEY_ID", "AWS_SECRET_ACCESS_KEY"))
        return found;

    /* Single sign-on tools write their own settings beside a process that serves them. */
    const char *command = profile_setting(profile, "credential_process");
    if (command == NULL || profile_setting(profile, "source_profile") != NULL)
        refuse_roles(profile);
    found = (aws_credentials){formatted("the AWS profile %s", quoted(profile->name)),
                              profile_setting(profile, "aws_access_key_id"),
                              profile_setting(profile, "aws_secret_access_key"),
                              profile_setting(profile, "aws_session_token")};
    if (check_keys(&found, "aws_access_key_id", "aws_secret_access_key"))
        return found;
    if (command != NULL)
        return from_process(command, found.origin);
    fail("found no credentials: set AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY, or give %s "
         "keys or a credential_process",
         found.origin);
}
