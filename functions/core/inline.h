#ifndef KILN_CORE_INLINE_H
#define KILN_CORE_INLINE_H

/* For the few steps that run once an element, where the compiler's own choice measures worse. */
#define KILN_INLINE static inline __attribute__((always_inline))

#endif
