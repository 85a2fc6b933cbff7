/* Builds trees from events, guarding against duplicate keys, depth and aliases that blow up. */
#pragma once

#include "input/events.h"
#include "input/index.h"
#include "input/tree.h"

/* Set `events` and `arena`; the rest starts zeroed. */
typedef struct Builder {
    Events *events;
    Arena *arena;
    Index anchors;
    size_t weight;       /* of the nodes so far, as if every alias were written out */
    size_t alias_weight; /* the part of it that aliases add */
    int deepest;
} Builder;

/* Moves to the first event of the document's top node. False if there is none, or on a failure. */
bool build_start(Builder *builder);

/* The node that starts at the current event, which becomes its last. Null after a failure. */
Tree *build_node(Builder *builder, int depth);

/* Checks that nothing follows the top node. */
bool build_finish(Builder *builder);

/* All three. An empty document gives a null node. */
Tree *build_document(Builder *builder);
