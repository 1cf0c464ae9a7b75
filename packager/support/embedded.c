#include "packager/support/embedded.h"

#include "packager/support/archives.h"

#include <stdint.h>

extern const char embedded_runtime[], embedded_resources[];
extern const uint32_t embedded_runtime_size, embedded_resources_size;

file_list runtime_files(void) {
    return read_tar("the built-in runtime", embedded_runtime, embedded_runtime_size);
}

const file_list *resource_files(void) {
    static file_list files;
    if (files.count == 0)
        files = read_tar("the built-in resources", embedded_resources, embedded_resources_size);
    return &files;
}
