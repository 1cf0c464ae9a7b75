#include "packager/jar/natives.h"

#include "packager/jar/elf.h"

#include <fnmatch.h>
#include <stdlib.h>

bool is_native_library(const file *member) {
    return fnmatch("*/native/*/*.so", member->path, 0) == 0;
}

string_list platforms_of(const file_list *files) {
    string_list platforms = {0};
    FOR_EACH(member, files) {
        if (!is_native_library(member))
            continue;
        string_list parts = split(member->path, "/");
        const char *platform = parts.items[parts.count - 2];
        if (!contains(&platforms, platform))
            LIST_ADD(&platforms, platform);
    }
    return platforms;
}

static elf_library read_member(const file *member) {
    return is_native_library(member) ? read_elf(member) : (elf_library){0};
}

const char *oldest_glibc_for(const file_list *files) {
    const char *newest_needed = "GLIBC_2.0";
    FOR_EACH(member, files) {
        elf_library library = read_member(member);
        FOR_EACH(version, &library.versions) {
            if (starts_with(version->name, "GLIBC_2.") &&
                strverscmp(version->name, newest_needed) > 0)
                newest_needed = version->name;
        }
    }
    return formatted("%s", newest_needed + strlen("GLIBC_"));
}

const char *platform_of_code(const file *library) {
    return formatted("linux-%s", read_elf(library).processor);
}

string_list exported_symbols(const file *library, const char *prefix) {
    string_list names = {0};
    elf_library parts = read_elf(library);
    FOR_EACH(symbol, &parts.symbols) {
        if (symbol->is_defined && starts_with(symbol->name, prefix))
            LIST_ADD(&names, symbol->name);
    }
    if (names.count > 0)
        qsort(names.items, names.count, sizeof *names.items, compare_strings);
    return names;
}

string_list symbols_from_glibc(const file_list *files, const char *version) {
    const char *wanted = formatted("GLIBC_%s", version);
    string_list names = {0};
    FOR_EACH(member, files) {
        elf_library library = read_member(member);
        FOR_EACH(symbol, &library.symbols) {
            if (same_text(symbol->version, wanted) && !contains(&names, symbol->name))
                LIST_ADD(&names, symbol->name);
        }
    }
    return names;
}

string_list needed_libraries(const file_list *files) {
    static const char glibc[] = "@(libc|libm|libdl|libpthread|librt|ld-linux*).so.*";
    string_list names = {0};
    FOR_EACH(member, files) {
        elf_library library = read_member(member);
        FOR_EACH(name, &library.needed) {
            if (fnmatch(glibc, *name, FNM_EXTMATCH) != 0 && !contains(&names, *name))
                LIST_ADD(&names, *name);
        }
    }
    return names;
}
