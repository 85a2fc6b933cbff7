/* A case for each rule that fired in an audit, and for each violation. */
#pragma once

#include "analysis/audit/audit.h"
#include "analysis/audit/subject.h"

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
    Bite bite; /* of that case */
} Exported;

typedef struct Export {
    const char *folder;
    Exported *items;
    int count, written;
} Export;

/* Makes the cases' texts, for the caller to save and to note `folder`, `path` and `written`. The
 * audit must have kept its examples. */
void export_cases(Export *export, const Audit *audit, const CaseLimits *limits, Arena *arena);

/* Why an item has no file. */
const char *export_reason(const Exported *item, Language language, Arena *arena);

/* case_file.c: names the case, and adds its result as `expect`. `origin` says which game it came
 * from. */
void case_file_write(Text *out, const Subject *subject, const Tree *whole, const char *origin);

/* The same for any case, with its `name`. `note` is a comment to put over it. */
void case_file_write_named(Text *out, const Tree *whole, const char *name, const char *note,
                           const char *fired, const CaseLimits *limits);

/* capture.c: the step as a case with its `game` and `rules`; or null if no case can hold it. */
Tree *capture_step(const Game *game, const Variant *variant, const void *step, Arena *arena);

/* Plays a game, and lists the cases of the first `most` steps that show the subject. */
Tree *capture_subject(const Subject *subject, const Variant *variant, uint64_t seed,
                      uint64_t number, int most, Arena *arena);
