/* Small helpers over HDF5, for this folder alone. All of them take a failed (negative) handle and
 * fail in turn, so that a caller checks once. */
#pragma once

#include <hdf5.h>

#include "core/text.h"
#include "store/rows.h"

/* An open file. memory_free() closes it, and all that is open in it. */
typedef struct H5File {
    hid_t id;        /* negative if it could not be opened */
    int write_error; /* the first, as errno has it. HDF5 is never told, so a writer must look */
    int descriptor;
    hid_t driver;
    H5E_auto2_t callers_printer;
    void *callers_printer_data;
} H5File;

H5File *h5_open(const char *path) __attribute__((returns_nonnull));
H5File *h5_create(const char *path) __attribute__((returns_nonnull));

/* Flushes a new file. Gives 0, or why it is not whole. */
int h5_finish(H5File *file);

/* The file that an attribute, dataset or group is in; or null. */
const H5File *h5_file_of(hid_t object);

/* Closes a handle of any kind but a file's. False if it had failed, or if closing does. */
bool h5_close(hid_t handle);

bool h5_put_text_attribute(hid_t object, const char *name, const char *text);
bool h5_put_number_attribute(hid_t object, const char *name, uint64_t number);
bool h5_put_text(hid_t group, const char *name, const char *text);

/* HDF5 keeps no checksum of text, so an object can carry one for a text that it holds. A dataset of
 * text always gets one. Where there is none, any text holds. */
bool h5_put_checksum(hid_t object, const char *text);
bool h5_checksum_holds(hid_t object, const char *text);

/* Null or false if it is missing, damaged or of another kind. */
const char *h5_text_attribute(hid_t object, const char *name, Arena *arena);
bool h5_number_attribute(hid_t object, const char *name, uint64_t *number);
const char *h5_text(hid_t group, const char *name, Arena *arena);

/* Whether the dataset is `rows` by `columns`; 0 columns stands for one dimension. */
bool h5_has_size(hid_t dataset, uint64_t rows, uint64_t columns);

/* Creation properties for chunks of that size, shuffled and deflated as a Packer does it. */
hid_t h5_packed_chunks(uint64_t rows, uint64_t columns, int cell_bytes);

/* A column's dataset, as a path from the root. */
void h5_column_path(Text *path, int variant, const StoredColumn *column);
