/* The lines from `-- kiln begin NAME` to `-- kiln end NAME`, which shared/register.sh writes too.
 */
#include "packager/snippets/script_file.h"

#include <fcntl.h>
#include <fnmatch.h>
#include <libgen.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

typedef struct editor {
    script_file script;
    const char *bundle_name;
    bool is_shell;
    const char *comment;
    const char *begin_mark, *end_mark;

    const char *block_start, *block_end; /* null pointers until they are found */
    const char *last_command;            /* before the block, as a line */
} editor;

static const char *after_line(const char *line) {
    const char *end = line + strcspn(line, "\r\n");
    return starts_with(end, "\r\n") ? end + 2 : end + (*end != '\0');
}

static char *trimmed_line(const char *line) {
    line += strspn(line, " \t");
    size_t size = strcspn(line, "\r\n");
    while (size > 0 && strchr(" \t", line[size - 1]) != NULL)
        size--;
    return copy_text(line, size);
}

/* Of two versions in one session the first wins, so a pasted one would undo the upgrade. */
static void refuse_pasted_snippet(const editor *edit, const char *line, const char *content) {
    const char *jar = formatted("*/%s/*/%s-*.jar*", edit->bundle_name, edit->bundle_name);
    if (fnmatch(jar, content, 0) == 0)
        fail_at(place_in(&edit->script, line),
                "%s is already loaded here; remove that snippet, or put the lines '%s' and '%s' "
                "around it",
                edit->bundle_name, edit->begin_mark, edit->end_mark);
}

static void read_line(editor *edit, const char *line) {
    const char *content = trimmed_line(line);
    bool is_inside = edit->block_start != NULL && edit->block_end == NULL;
    if (strcasecmp(content, edit->begin_mark) == 0) {
        if (edit->block_start != NULL)
            fail_at(place_in(&edit->script, line), "'%s' comes a second time", content);
        edit->block_start = line;
    } else if (strcasecmp(content, edit->end_mark) == 0) {
        if (!is_inside)
            fail_at(place_in(&edit->script, line), "'%s' is missing before this", edit->begin_mark);
        edit->block_end = after_line(line);
    } else if (!is_inside && *content != '\0' && !starts_with(content, edit->comment)) {
        refuse_pasted_snippet(edit, line, content);
        if (edit->block_start == NULL)
            edit->last_command = line;
    }
}

static void find_block(editor *edit) {
    const char *line = edit->script.text;
    for (; *line != '\0'; line = after_line(line))
        read_line(edit, line);
    if (edit->block_start != NULL && edit->block_end == NULL)
        fail_at(place_in(&edit->script, edit->block_start), "'%s' is missing after this",
                edit->end_mark);
    if (edit->block_start != NULL)
        return;
    edit->block_start = edit->block_end = line;
    if (!edit->is_shell || edit->last_command == NULL)
        return;
    const char *command = trimmed_line(edit->last_command);
    if (same_text(copy_text(command, strcspn(command, " \t;")), "exit"))
        fail_at(place_in(&edit->script, edit->last_command),
                "nothing after this would run; put the lines '%s' and '%s' where the snippet goes",
                edit->begin_mark, edit->end_mark);
}

static bool follows_open_statement(const editor *edit) {
    if (edit->is_shell || edit->last_command == NULL)
        return false;
    const char *statement = trimmed_line(edit->last_command);
    return statement[strlen(statement) - 1] != ';';
}

static buffer with_block(const editor *edit, const char *snippet) {
    const char *text = edit->script.text;
    buffer out = {0};
    append_bytes(&out, edit->script.content, (size_t)(edit->block_start - edit->script.content));

    buffer block = {0};
    if (edit->block_start > text && strchr("\r\n", edit->block_start[-1]) == NULL)
        append(&block, "\n");
    if (starts_with(snippet, "#!")) {
        if (*text == '\0')
            append_format(&block, "%s\n", trimmed_line(snippet));
        snippet = after_line(snippet);
    }
    append_format(&block, "%s\n%s%s%s\n", edit->begin_mark,
                  follows_open_statement(edit) ? ";\n" : "", snippet, edit->end_mark);

    /* A shell takes a carriage return for part of the command. */
    bool has_crlf = !edit->is_shell && starts_with(text + strcspn(text, "\r\n"), "\r\n");
    append(&out, has_crlf ? replace_all(block.bytes, "\n", "\r\n") : block.bytes);
    append(&out, edit->block_end);
    return out;
}

/* The file that a link leads to is replaced, and the link stays. */
static const char *real_file(const char *path) {
    char *found = realpath(path, NULL);
    struct stat status;
    if (found == NULL || stat(found, &status) != 0 || access(found, W_OK) != 0)
        fail_system("cannot change %s", path);
    if (!S_ISREG(status.st_mode))
        fail("%s is not a plain file", path);
    const char *copy = formatted("%s", found);
    free(found);
    return copy;
}

/* Held until `kiln` exits, so that two of them do not lose each other's block. */
static void lock_folder(const char *folder) {
    int descriptor = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (descriptor < 0)
        fail_system("cannot open the folder %s", folder);
    /* Some network file systems have no locks. The file is still replaced atomically there. */
    flock(descriptor, LOCK_EX);
}

static void replace_file(const char *path, const char *folder, buffer content) {
    const char *staged = formatted("%s/script", open_staging(folder));
    write_file(staged, content);
    struct stat old;
    if (stat(path, &old) == 0 &&
        (chown(staged, old.st_uid, old.st_gid) != 0 || chmod(staged, old.st_mode & ALLPERMS) != 0))
        fail_system("cannot keep the owner and mode of %s", path);
    if (rename(staged, path) != 0)
        fail_system("cannot replace %s", path);
    close_staging();
}

bool put_block(const char *path, const bundle *packed, const char *language, const char *snippet) {
    editor edit = {.bundle_name = packed->name, .is_shell = same_text(language, "sh")};
    edit.comment = edit.is_shell ? "#" : "--";
    edit.begin_mark = formatted("%s kiln begin %s", edit.comment, packed->name);
    edit.end_mark = formatted("%s kiln end %s", edit.comment, packed->name);

    const char *target = path_exists(path) ? real_file(path) : path;
    const char *folder = dirname(formatted("%s", target));
    lock_folder(folder);
    const char *nothing = "";
    edit.script = path_exists(target) ? read_script(path) : (script_file){path, nothing, nothing};

    find_block(&edit);
    buffer content = with_block(&edit, snippet);
    if (same_text(text_of(content), edit.script.content))
        return false;
    replace_file(target, folder, content);
    return true;
}
