/* The folder FILE.parts, where a run aimed at FILE keeps its lock, its manifest and its segments.
 */
#pragma once

#include "store/segment.h"

/* Whose games a results file or a folder of segments holds. */
typedef struct Provenance {
    const char *version, *engine;
    const char *experiment; /* JSON text */
    int shard, shard_count; /* both 0 for a whole run */
    const char *layouts;    /* of a folder: as parts_write_layouts() gives them; empty from 1.0.0 */
} Provenance;

typedef struct Parts {
    const char *folder;
    struct Lock *lock; /* while this run holds it */
    uint64_t identity; /* that its segments carry */
} Parts;

Parts parts_of(const char *results_path, Arena *arena);

/* Makes the folder and takes its lock, which is free again however the process ends. */
bool parts_lock(Parts *parts, const char *results_path, Errors *errors);

/* Removes the folder too, unless it holds segments. */
void parts_unlock(Parts *parts);

/* Also sets the identity. False if the manifest is missing or damaged. */
bool parts_read_manifest(Parts *parts, Provenance *provenance, Arena *arena);
bool parts_write_manifest(const Parts *parts, const Provenance *provenance, Errors *errors);

/* Every variant's layout, by which a later build can still read the segments. Null if damaged. */
const char *parts_write_layouts(Totals *const *totals, int variant_count, Arena *arena);
const Layout *parts_read_layouts(const char *text, int variant_count, Arena *arena);

Segment parts_segment(const Parts *parts, Range games, Arena *arena);

/* The segments there, by first game and then longest first. Their contents are not looked at. */
int parts_list(const Parts *parts, Segment **segments, Arena *arena);

/* Where the results file is put together before it is renamed into place. */
const char *parts_draft_path(const Parts *parts, Arena *arena);

/* Deletes the half-written files that a killed run leaves. */
void parts_remove_drafts(const Parts *parts);
void parts_remove_segments(const Parts *parts);
