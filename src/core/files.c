#include "core/files.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/memory.h"

bool files_fail(const char *doing, const char *path, Errors *errors) {
    errors_system(errors, "cannot %s %s: %s", doing, path, strerror(errno));
    return false;
}

static char *parent_of(const char *path, Arena *arena) {
    return dirname(arena_format(arena, "%s", path));
}

static bool is_folder(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

bool files_make_folder(const char *path, Errors *errors) {
    if (is_folder(path)) return true;
    if (mkdir(path, 0777) == 0) return true;
    if (errno == ENOENT && strchr(path, '/')) {
        if (!files_make_parent(path, errors)) return false;
        if (mkdir(path, 0777) == 0) return true;
    }
    return (errno == EEXIST && is_folder(path)) || files_fail("make the folder", path, errors);
}

bool files_make_parent(const char *path, Errors *errors) {
    Arena arena = {0};
    bool made = files_make_folder(parent_of(path, &arena), errors);
    arena_free(&arena);
    return made;
}

static bool flush_to_disk(const char *path) {
    int file = open(path, O_RDONLY);
    if (file < 0) return false;
    bool flushed = fsync(file) == 0 || errno == EINVAL;
    int cause = errno;
    close(file);
    errno = cause;
    return flushed;
}

bool files_commit(const char *temporary, const char *path, Errors *errors) {
    if (!flush_to_disk(temporary) || rename(temporary, path) != 0) {
        files_fail("write", path, errors);
        unlink(temporary);
        return false;
    }
    Arena arena = {0};
    flush_to_disk(parent_of(path, &arena)); /* the rename itself; some file systems refuse */
    arena_free(&arena);
    return true;
}

static bool write_in_place(const char *path, const void *bytes, size_t length) {
    FILE *file = fopen(path, "wb");
    if (!file) return false;
    bool written = fwrite(bytes, 1, length, file) == length;
    return fclose(file) == 0 && written;
}

static bool replace(const char *path, const void *bytes, size_t length, Errors *errors) {
    Arena arena = {0};
    const char *temporary = arena_format(&arena, "%s.%ld.tmp", path, (long)getpid());
    bool written = write_in_place(temporary, bytes, length) || files_fail("write", path, errors);
    if (!written) unlink(temporary);
    written = written && files_commit(temporary, path, errors);
    arena_free(&arena);
    return written;
}

bool files_write(const char *path, const void *bytes, size_t length, Errors *errors) {
    struct stat status;
    if (lstat(path, &status) == 0 && !S_ISREG(status.st_mode))
        return write_in_place(path, bytes, length) || files_fail("write", path, errors);
    return files_make_parent(path, errors) && replace(path, bytes, length, errors);
}
