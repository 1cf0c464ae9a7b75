/* Others' work in the native code. build-aux/gather-licences puts both files in the runtime. */
#include "packager/bundle/bundle.h"

#define LICENCES_FILE "LICENSES.txt"

void add_components(bundle *packed, const file_list *runtime) {
    const file *listing = find_file(runtime, "META-INF/components.txt");
    const file *licences = find_file(runtime, "META-INF/" LICENCES_FILE);
    if (listing == NULL || licences == NULL)
        return;
    add_file(&packed->files, LICENCES_FILE, licences->content);
    string_list words = split(text_of(listing->content), " \n");
    for (size_t i = 0; i + 1 < words.count; i += 2)
        LIST_ADD(&packed->components, (component){words.items[i], words.items[i + 1]});
}
