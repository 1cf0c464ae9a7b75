/* What the dynamic linker reads in a shared library. The strings point into the file. */
#ifndef PACKAGER_ELF_H
#define PACKAGER_ELF_H

#include "packager/support/files.h"

typedef struct elf_version {
    const char *name; /* such as "GLIBC_2.14" */
    size_t index;
} elf_version;

typedef struct elf_symbol {
    const char *name;
    const char *version; /* that it needs; otherwise "" */
    bool is_defined;
} elf_symbol;

typedef struct elf_library {
    const char *processor; /* as `uname -m` names it */
    string_list needed;
    LIST_OF(elf_version) versions;
    LIST_OF(elf_symbol) symbols;
} elf_library;

elf_library read_elf(const file *library);

#endif
