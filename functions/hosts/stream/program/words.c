#include "hosts/stream/program/words.h"

#include <stdbool.h>
#include <string.h>

/* No expression has a backslash before its first quote, unless all such quotes were escaped. */
static void unescape_quotes(char *word) {
    size_t first = strcspn(word, "'\"");
    char quote = word[first];
    if (quote == '\0' || first == 0 || word[first - 1] != '\\')
        return;
    char *to = word;
    for (const char *from = word; *from != '\0'; from++) {
        if (from[0] != '\\' || from[1] != quote)
            *to++ = *from;
    }
    *to = '\0';
}

static bool ends_in_backslash(const char *word) {
    return *word != '\0' && word[strlen(word) - 1] == '\\';
}

int stream_mend_words(int count, char **words) {
    int kept = 0;
    for (int i = 0; i < count; i++) {
        if (strcmp(words[i], "\\") == 0 && i + 1 < count && ends_in_backslash(words[i + 1])) {
            i++;
            words[i][strlen(words[i]) - 1] = '\0';
        }
        unescape_quotes(words[i]);
        words[kept++] = words[i];
    }
    words[kept] = NULL;
    return kept;
}
