#include "library/bloom/names.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>

/* Past either of these, names that nothing holds are forgotten, oldest first. */
enum { MOST_NAMES = 1024, MOST_BYTES = 1 << 30 };

typedef struct entry {
    kiln_named_bloom named; /* first, so that it leads to its entry */
    kiln_value name;
    struct entry *next;
    atomic_size_t holders; /* the list is one */
    uint8_t bytes[];       /* the bits, and then the name */
} entry;

static entry *entries;
static pthread_mutex_t entries_lock = PTHREAD_MUTEX_INITIALIZER;
static _Atomic uint64_t version;

/* The link that leads to the name's entry, or the one at the end. */
static entry **link_to(kiln_value name) {
    entry **link = &entries;
    while (*link != NULL && !kiln_equal((*link)->name, name))
        link = &(*link)->next;
    return link;
}

void kiln_release_bloom(const kiln_named_bloom *held) {
    entry *released = (entry *)held;
    if (released != NULL && atomic_fetch_sub(&released->holders, 1) == 1)
        free(released);
}

static void remove_entry(entry **link) {
    entry *removed = *link;
    *link = removed->next;
    kiln_release_bloom(&removed->named);
}

static void forget_excess(void) {
    size_t count = 0;
    size_t bytes = 0;
    for (entry **link = &entries; *link != NULL;) {
        kiln_bloom filter = (*link)->named.filter;
        bytes += filter.bits == NULL ? 0 : kiln_bloom_size(filter.shape);
        if ((++count > MOST_NAMES || bytes > MOST_BYTES) && (*link)->holders == 1)
            remove_entry(link);
        else
            link = &(*link)->next;
    }
}

kiln_status kiln_register_bloom(kiln_call *call, kiln_value name, kiln_bloom filter,
                                uint64_t stamp) {
    size_t size = filter.bits == NULL ? 0 : kiln_bloom_size(filter.shape);
    entry *made = malloc(sizeof *made + size + name.size);
    if (made == NULL)
        return kiln_fail(call, "out of memory for a Bloom filter of %zu bytes", size);
    if (filter.bits != NULL)
        filter.bits = memcpy(made->bytes, filter.bits, size);
    made->named = (kiln_named_bloom){filter, stamp};
    made->name = kiln_string(memcpy(made->bytes + size, name.bytes, name.size), name.size);
    atomic_init(&made->holders, 1);

    pthread_mutex_lock(&entries_lock);
    entry **link = link_to(name);
    if (*link != NULL)
        remove_entry(link);
    forget_excess();
    made->next = entries;
    entries = made;
    version++;
    pthread_mutex_unlock(&entries_lock);
    return KILN_OK;
}

const kiln_named_bloom *kiln_hold_bloom(kiln_value name) {
    pthread_mutex_lock(&entries_lock);
    entry *found = *link_to(name);
    if (found != NULL)
        found->holders++;
    pthread_mutex_unlock(&entries_lock);
    return found == NULL ? NULL : &found->named;
}

uint64_t kiln_bloom_names_version(void) {
    return version;
}

__attribute__((destructor)) static void forget_all(void) {
    pthread_mutex_lock(&entries_lock);
    while (entries != NULL)
        remove_entry(&entries);
    pthread_mutex_unlock(&entries_lock);
}
