/* A case for each rule that fired in an audit, and for each violation. */
#pragma once

#include "analysis/audit/audit.h"
#include "analysis/audit/shrink.h"

/* An exported case ends alike under this many seeds. */
enum { EXPORT_SEEDS = 300 };

typedef struct Exported {
    Subject subject;
    const char *id;   /* the rule's or the invariant's */
    const char *path; /* of its file; null if it has none */
    Showing nearest;  /* the best that any position did */
    int positions;    /* how many were tried */
    Text refusal;     /* why the first invalid position was */
    Text yaml;
} Exported;

typedef struct Export {
    const char *folder;
    Exported *items;
    int count, written;
} Export;

/* The audit must have kept its examples. A file that an export did not write is never replaced.
 * False after an error, or with none if interrupted. Either way, release it with export_free(). */
bool export_cases(Export *export, const Audit *audit, const char *folder, Arena *arena,
                  Errors *errors);
void export_free(Export *export);

/* Why an item has no file. */
const char *export_reason(const Exported *item, Language language, Arena *arena);
