#include "store/h5.h"

#include <string.h>
#include <xxhash.h>

#include "store/heap.h"

/* After a failed close the library crashes in its own exit handler, so it gets none. */
static void start_library(void) {
    static bool started;
    if (started) return;
    H5dont_atexit();
    H5Eset_auto2(H5E_DEFAULT, NULL, NULL);
    started = true;
}

/* A results file never changes once it has its name, so it needs no lock. The 1.10 format puts
 * checksums on the file's own structure. */
static hid_t access_properties(void) {
    start_library();
    hid_t properties = H5Pcreate(H5P_FILE_ACCESS);
    H5Pset_file_locking(properties, false, true);
    H5Pset_libver_bounds(properties, H5F_LIBVER_V110, H5F_LIBVER_LATEST);
    H5Pset_cache(properties, 0, 1, 0, 1); /* no chunk cache: chunks go in and out whole */
    return properties;
}

hid_t h5_open(const char *path) {
    hid_t properties = access_properties();
    hid_t file = H5Fopen(path, H5F_ACC_RDONLY, properties);
    h5_close(properties);
    return file;
}

hid_t h5_create(const char *path) {
    hid_t properties = access_properties();
    H5Pset_libver_bounds(properties, H5F_LIBVER_V110, H5F_LIBVER_V110);
    hid_t file = H5Fcreate(path, H5F_ACC_TRUNC, H5P_DEFAULT, properties);
    h5_close(properties);
    return file;
}

bool h5_close(hid_t handle) {
    if (handle < 0) return false;
    return H5Iget_type(handle) == H5I_FILE ? H5Fclose(handle) >= 0 : H5Idec_ref(handle) >= 0;
}

static hid_t text_type(void) {
    hid_t type = H5Tcreate(H5T_STRING, H5T_VARIABLE);
    H5Tset_cset(type, H5T_CSET_UTF8);
    return type;
}

static bool put_attribute(hid_t object, const char *name, hid_t type, const void *value) {
    hid_t space = H5Screate(H5S_SCALAR);
    hid_t attribute = H5Acreate2(object, name, type, space, H5P_DEFAULT, H5P_DEFAULT);
    bool written = H5Awrite(attribute, type, value) >= 0;
    h5_close(space);
    return h5_close(attribute) && written;
}

bool h5_put_text_attribute(hid_t object, const char *name, const char *text) {
    hid_t type = text_type();
    bool written = put_attribute(object, name, type, &text);
    return h5_close(type) && written;
}

bool h5_put_number_attribute(hid_t object, const char *name, uint64_t number) {
    return put_attribute(object, name, H5T_STD_I64LE, &number);
}

static uint64_t checksum_of(const char *text) {
    return XXH3_64bits(text, strlen(text)) >> 1;
}

bool h5_put_checksum(hid_t object, const char *text) {
    return h5_put_number_attribute(object, "checksum", checksum_of(text));
}

bool h5_checksum_holds(hid_t object, const char *text) {
    uint64_t stored;
    return H5Aexists(object, "checksum") == 0 ||
           (h5_number_attribute(object, "checksum", &stored) && stored == checksum_of(text));
}

bool h5_put_text(hid_t group, const char *name, const char *text) {
    hid_t type = text_type(), space = H5Screate(H5S_SCALAR);
    hid_t dataset = H5Dcreate2(group, name, type, space, H5P_DEFAULT, H5P_DEFAULT, H5P_DEFAULT);
    bool written = H5Dwrite(dataset, type, H5S_ALL, H5S_ALL, H5P_DEFAULT, &text) >= 0 &&
                   h5_put_checksum(dataset, text);
    h5_close(space);
    h5_close(type);
    return h5_close(dataset) && written;
}

/* Closes the space. */
static bool is_single(hid_t space) {
    bool single = H5Sget_simple_extent_npoints(space) == 1;
    return h5_close(space) && single;
}

/* Reads and closes an attribute or a dataset. */
static const char *take_text(hid_t object, bool is_attribute, Arena *arena) {
    hid_t stored = is_attribute ? H5Aget_type(object) : H5Dget_type(object);
    bool is_text = H5Tis_variable_str(stored) > 0 &&
                   is_single(is_attribute ? H5Aget_space(object) : H5Dget_space(object));
    const char *text = is_text ? heap_read_text(object, arena) : NULL;
    if (text && !is_attribute && !h5_checksum_holds(object, text)) text = NULL;
    h5_close(stored);
    h5_close(object);
    return text;
}

const char *h5_text_attribute(hid_t object, const char *name, Arena *arena) {
    return take_text(H5Aopen(object, name, H5P_DEFAULT), true, arena);
}

const char *h5_text(hid_t group, const char *name, Arena *arena) {
    return take_text(H5Dopen2(group, name, H5P_DEFAULT), false, arena);
}

bool h5_number_attribute(hid_t object, const char *name, uint64_t *number) {
    hid_t attribute = H5Aopen(object, name, H5P_DEFAULT);
    int64_t value = -1;
    bool read =
        is_single(H5Aget_space(attribute)) && H5Aread(attribute, H5T_NATIVE_INT64, &value) >= 0;
    *number = (uint64_t)value;
    return h5_close(attribute) && read && value >= 0;
}

bool h5_has_size(hid_t dataset, uint64_t rows, uint64_t columns) {
    hid_t space = H5Dget_space(dataset);
    hsize_t size[2] = {0};
    bool fits = H5Sget_simple_extent_ndims(space) == (columns ? 2 : 1) &&
                H5Sget_simple_extent_dims(space, size, NULL) > 0 && size[0] == rows &&
                size[1] == columns;
    return h5_close(space) && fits;
}

hid_t h5_packed_chunks(uint64_t rows, uint64_t columns, int cell_bytes) {
    hid_t properties = H5Pcreate(H5P_DATASET_CREATE);
    H5Pset_chunk(properties, columns ? 2 : 1, (hsize_t[]){rows, columns});
    if (cell_bytes > 1) H5Pset_shuffle(properties);
    H5Pset_deflate(properties, 1);
    H5Pset_obj_track_times(properties, false);
    return properties;
}

void h5_column_path(Text *path, int variant, const StoredColumn *column) {
    text_clear(path);
    text_format(path, "variants/%d/%s/%s", variant, column->of_seats ? "seats" : "games",
                column->column->name);
}
