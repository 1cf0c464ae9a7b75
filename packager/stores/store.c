#include "packager/stores/store.h"

static const struct {
    const char *scheme;
    store (*open)(location root);
} kinds[] = {
    {"file", open_folder_store},
};

store open_store(location root) {
    string_list schemes = {0};
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        if (same_text(kinds[i].scheme, root.scheme))
            return kinds[i].open(root);
        LIST_ADD(&schemes, kinds[i].scheme);
    }
    fail_usage("cannot upload to %s://; use %s://", root.scheme, join(&schemes, "://, "));
}
