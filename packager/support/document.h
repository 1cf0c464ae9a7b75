/* YAML as a tree whose nodes know their lines. Scalars stay text, so `1.10` is not 1.1. */
#ifndef PACKAGER_DOCUMENT_H
#define PACKAGER_DOCUMENT_H

#include "packager/support/text.h"

enum { MAX_DOCUMENT_BYTES = 4 << 20 };

typedef enum node_kind { NODE_EMPTY, NODE_TEXT, NODE_LIST, NODE_MAP } node_kind;

typedef struct node node;
typedef LIST_OF(node) node_list;

struct node {
    node_kind kind;
    place where;
    const char *key; /* in small letters: of a map's member, or of the list an item is in */
    const char *text;
    node_list children;
};

/* The top level must be a map, or nothing. `name` is for messages. */
const node *parse_document(const char *name, buffer content);

/* A null pointer if the map lacks the key. */
const node *find_member(const node *map, const char *key);

/* These fail, with the file and line, unless the node is what they ask for. */
const node *required_member(const node *map, const char *key);
const char *node_text(const node *value);
bool node_boolean(const node *value);
node_list node_members(const node *value);

/* A single value counts as a list of one. */
node_list node_items(const node *value);

#endif
