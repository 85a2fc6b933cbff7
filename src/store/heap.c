/* The layouts are those of "Global Heap" in the HDF5 file format specification, with the usual
 * 8-byte addresses and sizes. */
#include "store/heap.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "store/h5.h"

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

static int descriptor_of(hid_t object) {
    hid_t file = H5Iget_file_id(object);
    void *handle = NULL;
    int descriptor = H5Fget_vfd_handle(file, H5P_DEFAULT, &handle) >= 0 ? *(int *)handle : -1;
    h5_close(file);
    return descriptor;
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
    free(bytes);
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

const char *heap_read_text(hid_t object, Arena *arena) {
    Reference reference;
    if (!read_reference(object, &reference)) return NULL;
    size_t size = 0;
    char *collection = read_collection(descriptor_of(object), reference.collection, &size);
    const char *text = collection ? find_object(collection, size, reference) : NULL;
    if (text) text = arena_copy_text(arena, text, reference.length);
    free(collection);
    return text;
}
