#include "store/files.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/memory.h"
#include "input/parse.h"
#include "store/store.h"

enum { MOST_LINKS = 40 };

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

static bool make_parent(const char *path, Errors *errors) {
    Arena arena = {0};
    bool made = files_make_folder(parent_of(path, &arena), errors);
    arena_free(&arena);
    return made;
}

bool files_make_folder(const char *path, Errors *errors) {
    if (is_folder(path)) return true;
    if (mkdir(path, 0777) == 0) return true;
    if (errno == ENOENT && strchr(path, '/')) {
        if (!make_parent(path, errors)) return false;
        if (mkdir(path, 0777) == 0) return true;
    }
    return (errno == EEXIST && is_folder(path)) || files_fail("make the folder", path, errors);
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

/* Only root may give a file away, and some file systems have no modes, so failures are let pass. */
static void inherit_mode(const char *temporary, const char *path) {
    struct stat old;
    if (stat(path, &old) != 0) return;
    (void)!chown(temporary, old.st_uid, old.st_gid);
    chmod(temporary, old.st_mode & 0777);
}

bool files_commit(const char *temporary, const char *path, Errors *errors) {
    inherit_mode(temporary, path);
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

static void release_file(void *block) {
    FILE **file = block;
    int cause = errno;
    if (*file) fclose(*file);
    errno = cause;
}

FILE **files_open(const char *path, const char *mode) {
    FILE **file = memory_guarded(sizeof *file, release_file);
    if ((*file = fopen(path, mode))) return file;
    memory_free(file);
    return NULL;
}

bool files_close(FILE **file) {
    bool written = !ferror(*file);
    written &= fclose(*file) == 0;
    *file = NULL;
    memory_free(file);
    return written;
}

bool files_hold_something(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && status.st_size > 0;
}

bool files_read(const char *path, Text *bytes) {
    FILE **file = files_open(path, "rb");
    if (!file) return false;
    char buffer[BUFSIZ];
    for (size_t length; (length = fread(buffer, 1, sizeof buffer, *file));)
        text_add_bytes(bytes, buffer, length);
    return files_close(file);
}

static bool write_in_place(const char *path, const void *bytes, size_t length) {
    FILE **file = files_open(path, "wb");
    if (file) fwrite(bytes, 1, length, *file);
    return file && files_close(file);
}

static bool replace(const char *path, const void *bytes, size_t length, Errors *errors) {
    Arena arena = {0};
    const char *temporary =
        arena_format(&arena, "%s.%ld-%p.tmp", path, (long)getpid(), (void *)&arena);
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
    return make_parent(path, errors) && replace(path, bytes, length, errors);
}

static void release_folder(void *block) {
    DIR **folder = block;
    if (*folder) closedir(*folder);
}

static int by_bytes(const void *a, const void *b) {
    return strcmp(((const TreeEntry *)a)->value->text, ((const TreeEntry *)b)->value->text);
}

Tree *files_list(const char *folder, Arena *arena) {
    DIR **opened = memory_guarded(sizeof *opened, release_folder);
    Tree *names = (*opened = opendir(folder)) ? tree_list(arena) : NULL;
    for (const struct dirent *entry; names && (entry = readdir(*opened));)
        if (entry->d_name[0] != '.') tree_append(arena, names, tree_text(arena, entry->d_name));
    memory_free(opened);
    if (names && names->count)
        qsort(names->entries, (size_t)names->count, sizeof *names->entries, by_bytes);
    return names;
}

const char *files_behind_link(const char *path, Arena *arena) {
    char target[PATH_MAX];
    for (int links = 0; links < MOST_LINKS; links++) {
        int length = (int)readlink(path, target, sizeof target);
        if (length <= 0) break;
        const char *slash = strrchr(path, '/');
        int folder = slash && target[0] != '/' ? (int)(slash + 1 - path) : 0;
        path = arena_format(arena, "%.*s%.*s", folder, path, length, target);
    }
    return path;
}

static void add_inputs(Tree *paths, const char *folder, Arena *arena, Errors *errors) {
    const Tree *names = files_list(folder, arena);
    if (!names) files_fail("read the folder", folder, errors);
    const char *slash = folder[strlen(folder) - 1] == '/' ? "" : "/";
    for (int i = 0; names && i < names->count; i++) {
        const char *path =
            arena_format(arena, "%s%s%s", folder, slash, names->entries[i].value->text);
        struct stat status;
        if (lstat(path, &status) == 0 && S_ISDIR(status.st_mode))
            add_inputs(paths, path, arena, errors);
        else if (input_has_ending(path, "yaml|yml|json|jsonl"))
            tree_append(arena, paths, tree_text(arena, path));
    }
}

Tree *store_list_inputs(const char *path, Arena *arena, Errors *errors) {
    Tree *paths = is_folder(path) ? tree_list(arena) : NULL;
    if (paths) add_inputs(paths, path, arena, errors);
    return paths;
}
