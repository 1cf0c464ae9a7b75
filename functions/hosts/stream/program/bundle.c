#include "hosts/stream/program/bundle.h"

#include "core/plugin.h"
#include "hosts/stream/appendix.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/mman.h>
#include <sys/param.h>
#include <sys/syscall.h>
#include <unistd.h>

/* It stays mapped until the program ends. */
static kiln_status map_program(kiln_call *call, kiln_value *program) {
    int descriptor = open("/proc/self/exe", O_RDONLY | O_CLOEXEC);
    if (descriptor < 0)
        return kiln_fail(call, "cannot open its own file: %s", strerror(errno));
    size_t size = (size_t)lseek(descriptor, 0, SEEK_END);
    void *bytes = mmap(NULL, size, PROT_READ, MAP_PRIVATE, descriptor, 0);
    int cause = errno;
    close(descriptor);
    if (bytes == MAP_FAILED)
        return kiln_fail(call, "cannot read its own file: %s", strerror(cause));
    *program = kiln_binary(bytes, size);
    return KILN_OK;
}

/* Removes `size` bytes from the end of `*rest`; NULL if it has fewer. */
static kiln_value take_last(kiln_value *rest, size_t size) {
    if (size > rest->size)
        return kiln_null();
    rest->size -= size;
    return kiln_binary(rest->bytes + rest->size, size);
}

static const char *take_text(kiln_value *texts) {
    const char *text = texts->size > 0 ? texts->bytes : "";
    *texts = kiln_slice(*texts, strlen(text) + 1, SIZE_MAX);
    return text;
}

static kiln_status read_offer(kiln_call *call, kiln_value texts, kiln_offer *offer) {
    offer->bundle = take_text(&texts);
    kiln_buffer items = kiln_new_buffer(call);
    for (offer->count = 0; texts.size > 0; offer->count++) {
        kiln_offered offered = {.name = take_text(&texts)};
        offered.function = take_text(&texts);
        kiln_write(&items, &offered, sizeof offered);
    }
    offer->items = (const void *)items.bytes;
    return call->failed ? KILN_FAILED : KILN_OK;
}

kiln_status stream_open_bundle(kiln_call *call, stream_bundle *bundle) {
    kiln_value rest = kiln_null();
    KILN_TRY(map_program(call, &rest));
    stream_footer footer = {0};
    kiln_value last = take_last(&rest, sizeof footer);
    if (!kiln_is_null(last))
        memcpy(&footer, last.bytes, sizeof footer);
    kiln_value texts = take_last(&rest, footer.texts_size);
    bundle->plugin = take_last(&rest, footer.plugin_size);
    if (memcmp(footer.mark, STREAM_APPENDIX_MARK, sizeof footer.mark) != 0 || texts.size == 0 ||
        texts.bytes[texts.size - 1] != '\0' || kiln_is_null(bundle->plugin))
        return kiln_fail(call, "this file has lost its list of functions, as it does when it is "
                               "stripped or cut short; take it from the bundle again");
    KILN_TRY(read_offer(call, texts, &bundle->offer));
    bundle->own_count = MIN(footer.own_count, bundle->offer.count);
    return KILN_OK;
}

/* From a file in memory, which loads even where /tmp is mounted noexec. */
static kiln_status load_plugin(kiln_call *call, kiln_value plugin) {
    if (plugin.size == 0)
        return kiln_fail(call, "they were not compiled for this platform");
    /* glibc 2.17 has no memfd_create. */
    int descriptor = (int)syscall(SYS_memfd_create, "plug-in", MFD_CLOEXEC);
    if (descriptor < 0 || write(descriptor, plugin.bytes, plugin.size) != plugin.size)
        return kiln_fail(call, "cannot hold their library in memory: %s", strerror(errno));
    kiln_buffer path = kiln_new_buffer(call);
    kiln_write_c_string(&path, "/proc/self/fd/");
    kiln_write_integer(&path, descriptor);
    return kiln_load_plugin(call, kiln_buffer_c_string(&path));
}

kiln_status stream_load_own_functions(kiln_call *call, stream_bundle *bundle) {
    if (bundle->own_count == 0 || load_plugin(call, bundle->plugin) == KILN_OK)
        return KILN_OK;
    bundle->offer.count -= bundle->own_count;
    return KILN_FAILED;
}
