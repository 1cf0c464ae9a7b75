#include "packager/jar/elf.h"

#include <elf.h>

typedef struct image {
    const file *file;
    Elf64_Ehdr header;
} image;

static void read_at(const image *in, size_t offset, void *out, size_t size) {
    buffer content = in->file->content;
    if (offset > content.size || size > content.size - offset)
        fail("%s is cut short", in->file->path);
    memcpy(out, content.bytes + offset, size);
}

static Elf64_Shdr section_at(const image *in, size_t index) {
    Elf64_Shdr section;
    read_at(in, in->header.e_shoff + index * sizeof section, &section, sizeof section);
    return section;
}

/* An empty one if there is none. */
static Elf64_Shdr section_of_type(const image *in, Elf64_Word type) {
    for (size_t i = 0; i < in->header.e_shnum; i++) {
        Elf64_Shdr section = section_at(in, i);
        if (section.sh_type == type)
            return section;
    }
    return (Elf64_Shdr){0};
}

/* From the string table that `section` uses. */
static const char *string_at(const image *in, Elf64_Shdr section, size_t index) {
    size_t offset = section_at(in, section.sh_link).sh_offset + index;
    char first;
    read_at(in, offset, &first, 1);
    return in->file->content.bytes + offset;
}

static void read_needed(const image *in, elf_library *out) {
    Elf64_Shdr section = section_of_type(in, SHT_DYNAMIC);
    for (size_t at = 0; at < section.sh_size; at += sizeof(Elf64_Dyn)) {
        Elf64_Dyn entry;
        read_at(in, section.sh_offset + at, &entry, sizeof entry);
        if (entry.d_tag == DT_NEEDED)
            LIST_ADD(&out->needed, string_at(in, section, entry.d_un.d_val));
    }
}

static void read_versions(const image *in, elf_library *out) {
    Elf64_Shdr section = section_of_type(in, SHT_GNU_verneed);
    size_t offset = section.sh_offset;
    for (size_t i = 0; i < section.sh_info; i++) {
        Elf64_Verneed needed;
        read_at(in, offset, &needed, sizeof needed);
        size_t version_offset = offset + needed.vn_aux;
        for (size_t j = 0; j < needed.vn_cnt; j++) {
            Elf64_Vernaux version;
            read_at(in, version_offset, &version, sizeof version);
            LIST_ADD(&out->versions,
                     (elf_version){string_at(in, section, version.vna_name), version.vna_other});
            version_offset += version.vna_next;
        }
        offset += needed.vn_next;
    }
}

static void read_symbols(const image *in, elf_library *out) {
    Elf64_Shdr section = section_of_type(in, SHT_DYNSYM);
    Elf64_Shdr indexes = section_of_type(in, SHT_GNU_versym);
    for (size_t i = 0; i < section.sh_size / sizeof(Elf64_Sym); i++) {
        Elf64_Sym entry;
        read_at(in, section.sh_offset + i * sizeof entry, &entry, sizeof entry);
        Elf64_Versym index = 0;
        if (indexes.sh_size > 0)
            read_at(in, indexes.sh_offset + i * sizeof index, &index, sizeof index);
        elf_symbol symbol = {string_at(in, section, entry.st_name), "",
                             entry.st_shndx != SHN_UNDEF};
        FOR_EACH(version, &out->versions) {
            if (version->index == index)
                symbol.version = version->name;
        }
        LIST_ADD(&out->symbols, symbol);
    }
}

elf_library read_elf(const file *library) {
    image in = {.file = library};
    read_at(&in, 0, &in.header, sizeof in.header);
    const unsigned char *identity = in.header.e_ident;
    if (memcmp(identity, ELFMAG, SELFMAG) != 0 || identity[EI_CLASS] != ELFCLASS64 ||
        identity[EI_DATA] != ELFDATA2LSB)
        fail("%s is not a 64-bit little-endian ELF library", library->path);
    elf_library out = {.processor = "unknown"};
    if (in.header.e_machine == EM_X86_64)
        out.processor = "x86_64";
    else if (in.header.e_machine == EM_AARCH64)
        out.processor = "aarch64";
    read_needed(&in, &out);
    read_versions(&in, &out);
    read_symbols(&in, &out);
    return out;
}
