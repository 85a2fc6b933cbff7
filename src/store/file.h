/* Results files, as docs/results-format.md gives them. */
#pragma once

#include "store/parts.h"

enum { FORMAT_VERSION = 1 };

/* What a results file holds besides totals and rows. */
typedef struct FileHead {
    Provenance provenance;
    const char *game;
    const char *command; /* or null */
    const char *search;  /* JSON text, or null */
    uint64_t seed;
    Range games;
    bool stopped_by_precision;
    int variant_count;
} FileHead;

/* Feeds a reader every block of the file's games, each column's in order. */
typedef bool (*BlockSource)(void *source, BlockReader reader, void *reader_context);

typedef struct FileContents {
    FileHead head;
    const char *const *variant_names;
    Totals *const *totals;
    const RowPlan *rows;
    BlockSource blocks;
    void *source;
} FileContents;

/* Writes `draft` and renames it to `path`. A source that fails gives its own reason, or none. */
bool file_write(const char *path, const char *draft, const FileContents *contents, Errors *errors);

/* Whether the file starts as HDF5 files do. */
bool file_is_hdf5(const char *path);

/* Reports a file that another program, such as h5py in `r+` mode, has open for writing. */
bool file_is_in_use(const char *path, Errors *errors);

/* Each of these reports a missing, foreign, damaged or newer file in one line. */
bool file_read_head(const char *path, FileHead *head, Arena *arena, Errors *errors);

/* Totals for each variant, with the layouts that the file keeps. Null after an error. */
Totals **file_read_totals(const char *path, const FileHead *head, Arena *arena, Errors *errors);

/* Adds the file's totals to those of the engine that wrote it. */
bool file_add_totals(const char *path, const FileHead *head, Totals **totals, Errors *errors);

bool file_read_blocks(const char *path, const FileHead *head, const RowPlan *rows,
                      BlockReader reader, void *context, Errors *errors);

/* Reads rows of one column, and checks that every cell is one that the column can hold. */
bool file_read_column(const char *path, int variant, const StoredColumn *column, Range rows,
                      int32_t *cells, Errors *errors);

/* Reports that `part` of the file is damaged, and returns false. */
bool file_damaged(const char *path, const char *part, Errors *errors);
