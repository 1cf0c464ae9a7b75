/*
 * The templates in bootstrap/, one a platform, each named PLATFORM.EXTENSION. A template is a YAML
 * header, a line `---`, and the text to print, in which each {{name}} is filled in.
 */
#ifndef PACKAGER_TEMPLATE_H
#define PACKAGER_TEMPLATE_H

#include "packager/bundle/bundle.h"
#include "packager/stores/location.h"
#include "packager/support/document.h"

typedef struct template {
    const char *platform;
    const node *header;
    const char *text;
}
template;

typedef LIST_OF(template) template_list;

template_list all_templates(void);

/* For a bundle that was uploaded to `root`. */
const char *fill_template(const template *chosen, const bundle *packed, location root);

#endif
