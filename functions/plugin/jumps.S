/*
 * Linked into every plug-in (core/plugin.h). A jump passes on any arguments, `...` included, and
 * has an address that a descriptor can hold, so nothing here depends on a function's prototype.
 */
    .file "jumps.S"
    .text

.macro define name
    .p2align 4
    .hidden \name
    .type \name, %function
\name:
.endm

/* A function of kiln.h. */
.macro through_table name, slot
    .global \name
    define \name
#if defined __x86_64__
    jmp *kiln_table + 8 * \slot(%rip)
#elif defined __aarch64__
    adrp x16, kiln_table + 8 * \slot
    ldr x16, [x16, :lo12:kiln_table + 8 * \slot]
    br x16
#else
#error "Kiln runs on x86-64 and AArch64"
#endif
    .pushsection .bss
    .zero 8
    .popsection
.endm

    .pushsection .bss
    .p2align 3
    .global kiln_table
    .hidden kiln_table
kiln_table:
    .popsection

/* `kiln` writes it, with a through_table for each function. */
#include "slots.inc"

/*
 * A function of <math.h> that glibc has given a new version since 2.17. A linker would pick the
 * newest, which older systems lack.
 */
.macro first_version name
    .weak \name
    define \name
#if defined __x86_64__
    .symver first_\name, \name@GLIBC_2.2.5
    jmp first_\name@PLT
#else
    .symver first_\name, \name@GLIBC_2.17
    b first_\name
#endif
.endm

.irp name, exp, expf, exp2, exp2f, exp10, exp10f, log, logf, log2, log2f, pow, powf, hypot, hypotf, fmod, fmodf, lgamma, lgammaf, lgammal
    first_version \name
.endr

    .section .note.GNU-stack, "", %progbits
