/* Opens and closes HDF5 files, through a file driver of our own.
 *
 * HDF5 does not survive a failed write: several versions crash when such a file is closed, and none
 * says reliably what went wrong. This driver tells the library that every write succeeded and keeps
 * the first real cause for us, who then stop and delete the file. It also keeps our files apart
 * from any that the calling program has open in the same library, and from HDF5_DRIVER. */
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "store/h5.h"

#if H5_VERSION_GE(1, 13, 0)
#include <H5FDdevelop.h>
#endif

typedef struct Opened {
    H5FD_t base;
    H5File *file;
    haddr_t allocated, written; /* the ends of the library's space, and of the file on the disk */
} Opened;

static H5FD_t *driver_open(const char *name, unsigned flags, hid_t properties, haddr_t most) {
    (void)name, (void)flags, (void)most;
    H5File *file = *(H5File *const *)H5Pget_driver_info(properties);
    struct stat status;
    Opened *opened = fstat(file->descriptor, &status) == 0 ? malloc(sizeof *opened) : NULL;
    if (opened) *opened = (Opened){.file = file, .written = (haddr_t)status.st_size};
    return (H5FD_t *)opened;
}

static herr_t driver_close(H5FD_t *opened) {
    free(opened);
    return 0;
}

static herr_t driver_query(const H5FD_t *opened, unsigned long *features) {
    (void)opened;
    *features = H5FD_FEAT_AGGREGATE_METADATA | H5FD_FEAT_ACCUMULATE_METADATA |
                H5FD_FEAT_DATA_SIEVE | H5FD_FEAT_AGGREGATE_SMALLDATA;
    return 0;
}

static haddr_t driver_get_eoa(const H5FD_t *opened, H5FD_mem_t kind) {
    return (void)kind, ((const Opened *)opened)->allocated;
}

static herr_t driver_set_eoa(H5FD_t *opened, H5FD_mem_t kind, haddr_t end) {
    (void)kind, ((Opened *)opened)->allocated = end;
    return 0;
}

static haddr_t driver_get_eof(const H5FD_t *opened, H5FD_mem_t kind) {
    return (void)kind, ((const Opened *)opened)->written;
}

static herr_t driver_get_handle(H5FD_t *opened, hid_t properties, void **handle) {
    (void)properties, *handle = ((Opened *)opened)->file;
    return 0;
}

/* What lies past the end of the file reads as zeros. */
static herr_t driver_read(H5FD_t *opened, H5FD_mem_t kind, hid_t properties, haddr_t at,
                          size_t size, void *bytes) {
    (void)kind, (void)properties;
    ssize_t length = pread(((Opened *)opened)->file->descriptor, bytes, size, (off_t)at);
    if (length >= 0) memset((char *)bytes + length, 0, size - (size_t)length);
    return length < 0 ? -1 : 0;
}

static herr_t driver_write(H5FD_t *base, H5FD_mem_t kind, hid_t properties, haddr_t at, size_t size,
                           const void *bytes) {
    (void)kind, (void)properties;
    Opened *opened = (Opened *)base;
    for (size_t done = 0; done < size && !opened->file->write_error;) {
        ssize_t length = pwrite(opened->file->descriptor, (const char *)bytes + done, size - done,
                                (off_t)(at + done));
        if (length <= 0) opened->file->write_error = length ? errno : EIO;
        done += (size_t)length;
    }
    if (at + size > opened->written) opened->written = at + size;
    return 0;
}

static herr_t driver_truncate(H5FD_t *base, hid_t properties, hbool_t closing) {
    (void)properties, (void)closing;
    Opened *opened = (Opened *)base;
    if (!opened->file->write_error &&
        ftruncate(opened->file->descriptor, (off_t)opened->allocated) != 0)
        opened->file->write_error = errno;
    opened->written = opened->allocated;
    return 0;
}

static const H5FD_class_t driver = {
#if H5_VERSION_GE(1, 13, 0)
    .version = H5FD_CLASS_VERSION,
    .value = 511, /* the last of the numbers that HDF5 leaves for private drivers */
#endif
    .name = "balanza",
    .maxaddr = INT64_MAX,
    .fc_degree = H5F_CLOSE_STRONG, /* closing the file closes all that is open in it */
    .fapl_size = sizeof(H5File *),
    .open = driver_open,
    .close = driver_close,
    .query = driver_query,
    .get_eoa = driver_get_eoa,
    .set_eoa = driver_set_eoa,
    .get_eof = driver_get_eof,
    .get_handle = driver_get_handle,
    .read = driver_read,
    .write = driver_write,
    .truncate = driver_truncate,
    .fl_map = H5FD_FLMAP_DICHOTOMY,
};

/* HDF5 is one library for the whole process, and not always built for threads. So a thread has it
 * to itself for as long as it has a file open. */
static pthread_mutex_t library_lock = PTHREAD_MUTEX_INITIALIZER;
static _Thread_local int files_open_here;

int h5_finish(H5File *file) {
    if (file->id >= 0 && H5Fclose(file->id) < 0 && !file->write_error) file->write_error = EIO;
    if (file->descriptor >= 0 && close(file->descriptor) != 0 && !file->write_error)
        file->write_error = errno;
    file->id = file->descriptor = -1;
    return file->write_error;
}

static void release_file(void *block) {
    H5File *file = block;
    h5_finish(file);
    H5FDunregister(file->driver);
    H5Eset_auto2(H5E_DEFAULT, file->callers_printer, file->callers_printer_data);
    if (--files_open_here == 0) pthread_mutex_unlock(&library_lock);
}

/* HDF5 loses an object whose checksum failed, and at exit would print that it cannot close. */
static void silence_at_exit(void) {
    H5Eset_auto2(H5E_DEFAULT, NULL, NULL);
}

/* The 1.10 format puts checksums on the file's own structure. */
static H5File *open_file(const char *path, bool create) {
    H5File *file = memory_guarded(sizeof *file, release_file);
    if (files_open_here++ == 0) pthread_mutex_lock(&library_lock);
    H5Eget_auto2(H5E_DEFAULT, &file->callers_printer, &file->callers_printer_data);
    H5Eset_auto2(H5E_DEFAULT, NULL, NULL);
    static bool is_silenced;
    if (!is_silenced) is_silenced = atexit(silence_at_exit) == 0;
    file->driver = H5FDregister(&driver);
    file->id = H5I_INVALID_HID;
    file->descriptor =
        open(path, O_CLOEXEC | (create ? O_RDWR | O_CREAT | O_TRUNC : O_RDONLY), 0666);
    if (file->descriptor < 0) {
        file->write_error = errno;
        return file;
    }
    hid_t properties = H5Pcreate(H5P_FILE_ACCESS);
    H5Pset_driver(properties, file->driver, &file);
    // NOLINTNEXTLINE(bugprone-branch-clone): the two are one in HDF5 1.10 alone
    H5Pset_libver_bounds(properties, H5F_LIBVER_V110, create ? H5F_LIBVER_V110 : H5F_LIBVER_LATEST);
    H5Pset_cache(properties, 0, 1, 0, 1); /* no chunk cache: chunks go in and out whole */
    file->id = create ? H5Fcreate(path, H5F_ACC_TRUNC, H5P_DEFAULT, properties)
                      : H5Fopen(path, H5F_ACC_RDONLY, properties);
    H5Pclose(properties);
    return file;
}

H5File *h5_open(const char *path) {
    return open_file(path, false);
}

H5File *h5_create(const char *path) {
    return open_file(path, true);
}

const H5File *h5_file_of(hid_t object) {
    hid_t id = H5Iget_file_id(object);
    void *file = NULL;
    H5Fget_vfd_handle(id, H5P_DEFAULT, &file);
    H5Idec_ref(id);
    return file;
}
