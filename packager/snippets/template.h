/*
 * The templates in bootstrap/, one a platform, each named PLATFORM.EXTENSION. bootstrap/README.md
 * describes their header, parts and fields.
 */
#ifndef PACKAGER_TEMPLATE_H
#define PACKAGER_TEMPLATE_H

#include "packager/bundle/bundle.h"
#include "packager/stores/location.h"
#include "packager/support/document.h"

typedef struct template_part {
    const char *name;
    const char *language; /* as a file's extension */
    const char *text;
} template_part;

typedef struct platform {
    const char *name;
    const node *header;
    LIST_OF(template_part) parts; /* the first is printed by default */
} platform;

typedef LIST_OF(platform) platform_list;

platform_list all_platforms(void);

/* What a template's fields are filled from. */
typedef struct deployment {
    const platform *platform;
    const bundle *packed;
    location folder; /* of the published version, as the cluster names it */
    engine_set engines;
    registration_list registrations;
    registration_list retired; /* what an earlier version had */
    const char *database;
} deployment;

const char *fill_template(const char *text, const deployment *target);
const char *field_value(const char *field, const deployment *target);

/* How the platform names a published folder. `scheme`, unless a null pointer, has the last word. */
location cluster_location(const platform *chosen, location folder, const char *scheme);

/* Fails unless the URL is plain text in HiveQL, shell, XML and JSON alike. */
const char *script_url(location where);

/* Those whose names the HiveQL in these files calls. */
registration_list called_registrations(const registration_list *all, const string_list *paths);

#endif
