#include "store/parts.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/files.h"

#define SEGMENT_NAME "%013" PRIu64 "-%013" PRIu64 ".segment"

enum { LOCK_TRIES = 10 };

Parts parts_of(const char *results_path, Arena *arena) {
    return (Parts){arena_format(arena, "%s.parts", results_path), .lock = -1};
}

static bool still_named(int file, const char *path) {
    struct stat opened, named;
    return fstat(file, &opened) == 0 && stat(path, &named) == 0 && opened.st_ino == named.st_ino;
}

/* A run that is just ending removes the lock file and the folder, so this may need another try. */
static bool try_lock(Parts *parts, const char *path, const char *results_path, Errors *errors) {
    if (!files_make_folder(parts->folder, errors)) return false;
    int file = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0666);
    if (file < 0) return errno == ENOENT || files_fail("write", path, errors);
    /* Any other failure is a file system that has no locks, and the run goes on without. */
    bool taken = flock(file, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
    if (taken)
        errors_at(errors, (Place){results_path},
                  "another run is writing it; wait for that one, or choose another output with -o");
    if (!taken && still_named(file, path))
        parts->lock = file;
    else
        close(file);
    return !taken;
}

bool parts_lock(Parts *parts, const char *results_path, Errors *errors) {
    Arena arena = {0};
    const char *path = arena_format(&arena, "%s/lock", parts->folder);
    bool possible = true;
    for (int i = 0; possible && parts->lock < 0 && i < LOCK_TRIES; i++)
        possible = try_lock(parts, path, results_path, errors);
    if (possible && parts->lock < 0) files_fail("lock", path, errors);
    arena_free(&arena);
    return parts->lock >= 0;
}

void parts_unlock(Parts *parts) {
    if (parts->lock < 0) return;
    Arena arena = {0};
    Segment *segments;
    parts_remove_drafts(parts);
    if (parts_list(parts, &segments, &arena) == 0)
        unlink(arena_format(&arena, "%s/manifest", parts->folder));
    unlink(arena_format(&arena, "%s/lock", parts->folder));
    close(parts->lock);
    parts->lock = -1;
    rmdir(parts->folder);
    arena_free(&arena);
}

Segment parts_segment(const Parts *parts, Range games, Arena *arena) {
    const char *path =
        arena_format(arena, "%s/" SEGMENT_NAME, parts->folder, games.first, games.end);
    return (Segment){path, games, parts->identity};
}

static bool read_segment_name(const char *name, Range *games) {
    char *rest, expected[64];
    games->first = strtoull(name, &rest, 10);
    games->end = *rest ? strtoull(rest + 1, NULL, 10) : 0;
    snprintf(expected, sizeof expected, SEGMENT_NAME, games->first, games->end);
    return games->first < games->end && strcmp(name, expected) == 0;
}

static int compare_segments(const void *left, const void *right) {
    Range a = ((const Segment *)left)->games, b = ((const Segment *)right)->games;
    if (a.first != b.first) return a.first < b.first ? -1 : 1;
    return (a.end < b.end) - (a.end > b.end);
}

int parts_list(const Parts *parts, Segment **segments, Arena *arena) {
    struct dirent **entries = NULL;
    int entry_count = scandir(parts->folder, &entries, NULL, NULL), count = 0;
    *segments = ARENA_NEW(arena, Segment, entry_count < 0 ? 0 : entry_count);
    for (int i = 0; i < entry_count; i++) {
        Range games;
        if (read_segment_name(entries[i]->d_name, &games))
            (*segments)[count++] = parts_segment(parts, games, arena);
        free(entries[i]);
    }
    free(entries);
    qsort(*segments, (size_t)count, sizeof **segments, compare_segments);
    return count;
}

const char *parts_draft_path(const Parts *parts, Arena *arena) {
    return arena_format(arena, "%s/results.tmp", parts->folder);
}

static void remove_ending_in(const Parts *parts, const char *ending) {
    DIR *folder = opendir(parts->folder);
    if (!folder) return;
    for (const struct dirent *entry; (entry = readdir(folder));) {
        const char *dot = strrchr(entry->d_name, '.');
        if (dot && strcmp(dot, ending) == 0) unlinkat(dirfd(folder), entry->d_name, 0);
    }
    closedir(folder);
}

void parts_remove_drafts(const Parts *parts) {
    remove_ending_in(parts, ".tmp");
}

void parts_remove_segments(const Parts *parts) {
    remove_ending_in(parts, ".segment");
}
