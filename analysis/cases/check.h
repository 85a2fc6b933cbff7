/* Runs one case against its expectations, and says how it went. */
#pragma once

#include "analysis/cases/compare.h"
#include "analysis/replay/story.h"
#include "run/other_engine.h"

typedef enum { CASE_PASSED, CASE_FAILED, CASE_UNREADABLE } CaseStatus;

typedef struct CheckedCase {
    CaseStatus status;
    Case staged;
    Mismatch *mismatches;
    OtherEngine *engine; /* whose results are checked; or null for this build's */
    bool compared_any;
    Story story; /* released by check_free() */
} CheckedCase;

/* `whole` may be null, and `errors` may already hold the parser's: the case is then unreadable. */
void check_case(CheckedCase *checked, const Tree *whole, OtherEngine *engine, Arena *arena,
                Errors *errors);
void check_free(CheckedCase *checked);

/* Of a case that failed: expected against actual, and the story. */
void check_write_failure(Text *out, const CheckedCase *checked, Language language);

/* The case's entry in `check --json`. `file` is where it was read. */
Tree *check_tree(const CheckedCase *checked, const char *file, const Errors *errors,
                 Language language, Arena *arena);

/* The line that `resolve` prints: the result, or {error}. */
Tree *check_resolve(const Tree *whole, Arena *arena, Errors *errors);
