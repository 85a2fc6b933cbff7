/* Segments: the immutable files that hold a run's games until its results file is put together.
 * One holds the totals and rows of a range of games for every variant. Every byte is under a
 * checksum, so damage is noticed before anything is parsed, which HDF5 does not promise. */
#pragma once

#include "core/errors.h"
#include "core/totals.h"
#include "run/results.h"
#include "store/rows.h"

typedef struct Segment {
    const char *path;
    Range games;
    uint64_t identity; /* of the run that it belongs to */
} Segment;

/* Adds a block to the bytes that segment_write() takes. */
void segment_frame_block(Text *blocks, const RowBlock *block, const unsigned char *bytes);

/* Writes it whole or not at all. */
bool segment_write(const Segment *segment, Totals *const *totals, int variant_count,
                   const Text *blocks, Errors *errors);

/* The same, with the blocks of consecutive `parts` and the sum of their totals, which is gathered
 * in the empty `totals`. False with no error if a part is damaged. */
bool segment_join(const Segment *joined, const Segment *parts, int part_count, Totals **totals,
                  int variant_count, Errors *errors);

/* These two return false if the file is missing, damaged, or not what `segment` says. */
bool segment_add_totals(const Segment *segment, Totals **totals, int variant_count);

/* With no reader it only verifies the blocks. */
bool segment_read_blocks(const Segment *segment, BlockReader reader, void *context);
