#include "store/h5.h"

#include <string.h>
#include <sys/stat.h>
#include <unistd.h>
#include <xxhash.h>

bool h5_close(hid_t handle) {
    return handle >= 0 && H5Idec_ref(handle) >= 0;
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

/* Variable-length text lies in HDF5's global heap. That is the one part of a file's structure with
 * no checksum, and the library crashes on a damaged size in it. So the library is asked only where
 * a text lies, and the heap is walked here. The layouts are those of "Global Heap" in the HDF5 file
 * format specification, with the usual 8-byte addresses and sizes. */
typedef struct __attribute__((packed)) Reference {
    uint32_t length;
    uint64_t collection;
    uint32_t index;
} Reference;

typedef struct CollectionHead {
    char signature[4];
    uint8_t version, reserved[3];
    uint64_t size; /* with this head */
} CollectionHead;

typedef struct ObjectHead {
    uint16_t index, references, reserved[2];
    uint64_t size; /* without this head or the padding to 8 bytes */
} ObjectHead;

enum { MOST_COLLECTION_BYTES = 1 << 30 };

/* A conversion that leaves the stored reference as it is. The library fixes its signature. */
static herr_t keep_reference(hid_t from, hid_t to, H5T_cdata_t *data, size_t count, size_t stride,
                             size_t spare_stride, void *values, void *spare, hid_t properties) {
    (void)count, (void)stride, (void)spare_stride, (void)values, (void)spare, (void)properties;
    if (data->command != H5T_CONV_INIT) return 0;
    data->need_bkg = H5T_BKG_NO;
    return H5Tget_size(from) == sizeof(Reference) && H5Tget_size(to) == sizeof(Reference) ? 0 : -1;
}

static hid_t reference_type(void) {
    static hid_t type;
    if (type) return type;
    type = H5Tcreate(H5T_OPAQUE, sizeof(Reference));
    hid_t text = H5Tcreate(H5T_STRING, H5T_VARIABLE);
    H5Tregister(H5T_PERS_SOFT, "heap reference", text, type, keep_reference);
    h5_close(text);
    return type;
}

static bool read_reference(hid_t object, Reference *reference) {
    if (H5Iget_type(object) == H5I_ATTR) return H5Aread(object, reference_type(), reference) >= 0;
    return H5Dread(object, reference_type(), H5S_ALL, H5S_ALL, H5P_DEFAULT, reference) >= 0;
}

/* The collection's bytes, on the heap; or null. */
static char *read_collection(int file, uint64_t address, size_t *size) {
    struct stat status;
    CollectionHead head;
    if (fstat(file, &status) != 0 || address > (uint64_t)status.st_size ||
        pread(file, &head, sizeof head, (off_t)address) != (ssize_t)sizeof head ||
        memcmp(head.signature, "GCOL", sizeof head.signature) != 0 ||
        head.size > (uint64_t)status.st_size - address || head.size > MOST_COLLECTION_BYTES)
        return NULL;
    *size = head.size;
    char *bytes = memory_resize(NULL, *size, 1);
    if (pread(file, bytes, *size, (off_t)address) == (ssize_t)*size) return bytes;
    memory_free(bytes);
    return NULL;
}

static const char *find_object(const char *collection, size_t size, Reference wanted) {
    ObjectHead head;
    for (size_t at = sizeof(CollectionHead); at + sizeof head <= size;) {
        memcpy(&head, collection + at, sizeof head);
        at += sizeof head;
        if (head.size > size - at) return NULL;
        if (head.index == wanted.index) return head.size == wanted.length ? collection + at : NULL;
        at += (head.size + 7) / 8 * 8;
    }
    return NULL;
}

static const char *heap_read_text(hid_t object, Arena *arena) {
    Reference reference;
    if (!read_reference(object, &reference)) return NULL;
    size_t size = 0;
    char *collection = read_collection(h5_file_of(object)->descriptor, reference.collection, &size);
    const char *text = collection ? find_object(collection, size, reference) : NULL;
    if (text) text = arena_copy_text(arena, text, reference.length);
    memory_free(collection);
    return text;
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
    h5_close(stored);
    const char *text = is_text ? heap_read_text(object, arena) : NULL;
    if (text && !is_attribute && !h5_checksum_holds(object, text)) text = NULL;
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
