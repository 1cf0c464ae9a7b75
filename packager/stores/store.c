#include "packager/stores/store.h"

static const struct {
    const char *scheme;
    store (*open)(location root);
} kinds[] = {
    {"s3", open_s3_store},       {"s3a", open_s3_store},          {"s3n", open_s3_store},
    {"gs", open_s3_store},       {"webhdfs", open_webhdfs_store}, {"swebhdfs", open_webhdfs_store},
    {"file", open_folder_store},
};

store open_store(location root, store_options options) {
    if (same_text(root.scheme, "hdfs"))
        fail_usage("kiln reaches HDFS through the name node's web port; "
                   "write webhdfs://NAMENODE:9870%s",
                   root.path);
    if (!same_text(root.scheme, "file") && strstr(formatted("%s/", root.path), "/../") != NULL)
        fail_usage("the URL must not have a '..' part");

    string_list schemes = {0};
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        if (same_text(kinds[i].scheme, root.scheme)) {
            store opened = kinds[i].open(root);
            opened.options = options;
            return opened;
        }
        LIST_ADD(&schemes, kinds[i].scheme);
    }
    fail_usage("cannot upload to %s:// or read from it; use %s://", root.scheme,
               join(&schemes, "://, "));
}

const char *url_in(const store *self, const char *path) {
    return location_text(location_below(self->root, path));
}
