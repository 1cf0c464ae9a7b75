#include "packager/jar/natives.h"

#include <elf.h>
#include <fnmatch.h>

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

static void read_at(const file *library, size_t offset, void *out, size_t size) {
    if (offset > library->content.size || size > library->content.size - offset)
        fail("%s is cut short", library->path);
    memcpy(out, library->content.bytes + offset, size);
}

static Elf64_Shdr section_at(const file *library, const Elf64_Ehdr *header, size_t index) {
    Elf64_Shdr section;
    read_at(library, header->e_shoff + index * sizeof section, &section, sizeof section);
    return section;
}

/* Such as "GLIBC_2.14", from the section that lists them for each library needed. */
static void add_needed_versions(string_list *versions, const file *library, Elf64_Shdr section,
                                Elf64_Shdr strings) {
    size_t offset = section.sh_offset;
    for (size_t i = 0; i < section.sh_info; i++) {
        Elf64_Verneed needed;
        read_at(library, offset, &needed, sizeof needed);
        size_t version_offset = offset + needed.vn_aux;
        for (size_t j = 0; j < needed.vn_cnt; j++) {
            Elf64_Vernaux version;
            read_at(library, version_offset, &version, sizeof version);
            if (strings.sh_offset + version.vna_name >= library->content.size)
                fail("%s is cut short", library->path);
            LIST_ADD(versions, library->content.bytes + strings.sh_offset + version.vna_name);
            version_offset += version.vna_next;
        }
        offset += needed.vn_next;
    }
}

static string_list needed_versions(const file *library) {
    Elf64_Ehdr header;
    read_at(library, 0, &header, sizeof header);
    if (memcmp(header.e_ident, ELFMAG, SELFMAG) != 0 || header.e_ident[EI_CLASS] != ELFCLASS64 ||
        header.e_ident[EI_DATA] != ELFDATA2LSB)
        fail("%s is not a 64-bit little-endian ELF library", library->path);
    string_list versions = {0};
    for (size_t i = 0; i < header.e_shnum; i++) {
        Elf64_Shdr section = section_at(library, &header, i);
        if (section.sh_type == SHT_GNU_verneed)
            add_needed_versions(&versions, library, section,
                                section_at(library, &header, section.sh_link));
    }
    return versions;
}

const char *oldest_glibc_for(const file_list *files) {
    const char *newest_needed = "GLIBC_2.0";
    FOR_EACH(member, files) {
        string_list versions =
            is_native_library(member) ? needed_versions(member) : (string_list){0};
        FOR_EACH(version, &versions) {
            if (starts_with(*version, "GLIBC_2.") && strverscmp(*version, newest_needed) > 0)
                newest_needed = *version;
        }
    }
    return formatted("%s", newest_needed + strlen("GLIBC_"));
}
