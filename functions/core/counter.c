#include "core/site_internal.h"

static const kiln_service counters = {.name = "counters",
                                      .request = "struct<grp:string,name:string,amount:bigint>",
                                      .answer = "bigint"};

static kiln_status start_total(kiln_site *site, kiln_value key, kiln_value **total) {
    kiln_arena *previous = site->memory;
    site->memory = &site->lasting;
    kiln_status status = kiln_copy(&site->call, &key);
    if (status == KILN_OK)
        status = kiln_entry(&site->call, &site->services.totals, key, total);
    site->memory = previous;
    return status;
}

static kiln_status count_in_site(kiln_site *site, kiln_value key, int64_t by, int64_t *total) {
    kiln_value *kept = kiln_get(&site->services.totals, key);
    if (kept == NULL)
        KILN_TRY(start_total(site, key, &kept));
    /* It wraps, as Hadoop's does. */
    *total = (int64_t)((uint64_t)kept->integer + (uint64_t)by);
    *kept = kiln_integer(*total);
    return KILN_OK;
}

kiln_status kiln_count(kiln_call *call, kiln_value group, kiln_value name, int64_t by,
                       int64_t *total) {
    kiln_value request[] = {group, name, kiln_integer(by)};
    kiln_value answer = kiln_null();
    bool is_offered = false;
    KILN_TRY(kiln_ask(call, &counters, request, &answer, &is_offered));
    if (total == NULL)
        return KILN_OK;
    if (!is_offered)
        return count_in_site(kiln_site_of(call), kiln_array(request, 2), by, total);
    *total = answer.integer;
    return KILN_OK;
}
