/* The rows of a variant's games, one at a time and in flat memory. They are read from the results
 * where those keep them, and otherwise the games are played again. */
#pragma once

#include "run/conditions.h"
#include "run/results.h"

typedef struct ScanRequest {
    const Results *results;
    int variant, threads;
    const Tree *wheres, *by; /* as conditions_read() takes them */
    RuleBits rules;          /* of this build: those that must have fired in a game */
    bool wants_figures;      /* rows must hold all that outcomes, roles and metrics are made of */
    uint64_t first, end;     /* limits on the games' numbers; an end of 0 is none */
} ScanRequest;

typedef struct Scan Scan;

/* Whether the results keep the rows of games, or this build plays them just as they were played. */
bool scan_is_possible(const Results *results);

/* Null after an error. Games that another engine played may go otherwise now: figures from them
 * are refused, and a mere list of their numbers is warned of. */
Scan *scan_open(const ScanRequest *request, Arena *arena, Errors *errors);

const Conditions *scan_conditions(const Scan *scan);

/* What the rows measure: no rules or tallies, and no roles if there are no seats to be had. */
const Layout *scan_figures(const Scan *scan, Arena *arena);

/* The next game that meets the request, or null: at the end, after an error or when cancelled. Only
 * the cells that were asked for are set. */
const Record *scan_next(Scan *scan, uint64_t *number);

/* Releases the buffers. False if the scan met an error or was cancelled. */
bool scan_close(Scan *scan);
