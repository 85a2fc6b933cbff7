#include "store/parts.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>
#include <xxhash.h>

#include "store/files.h"
#include "store/stored_layout.h"

#define SEGMENT_NAME "%013" PRIu64 "-%013" PRIu64 ".segment"

#define TAKEN "another run is writing it; wait for that one, or choose another output with -o"

enum { LOCK_TRIES = 10 };

Parts parts_of(const char *results_path, Arena *arena) {
    return (Parts){arena_format(arena, "%s.parts", results_path)};
}

/* The lock is flock() on the file `lock`. Where the file system has no such locks, it is a marker:
 * the first of `owner-0`, `owner-1`... that this run can create, all before it having been left by
 * processes that are gone. Creating a file is atomic everywhere, and a marker that is found is
 * never removed to take its place, so two runs cannot both succeed. */
typedef struct Lock {
    int file;
    char marker[PATH_MAX]; /* or empty */
} Lock;

typedef enum { LOCK_HELD, LOCK_AGAIN, LOCK_REFUSED } Locking;

static void release_lock(void *block) {
    Lock *lock = block;
    if (*lock->marker) unlink(lock->marker);
    if (lock->file >= 0) close(lock->file);
}

static const char *host_name(Arena *arena) {
    char host[256] = {0};
    gethostname(host, sizeof host - 1);
    return arena_format(arena, "%s", host);
}

/* A marker holds a process number and a host. Of another host's process nothing can be known. */
static bool owner_is_gone(const char *marker, Arena *arena) {
    Text bytes = {0};
    files_read(marker, &bytes);
    char *host;
    long process = strtol(text_keep(&bytes, arena), &host, 10);
    return process > 0 && *host && strcmp(host + 1, host_name(arena)) == 0 &&
           kill((pid_t)process, 0) != 0 && errno == ESRCH;
}

static Locking take_marker(Lock *lock, const char *folder, const char *results_path, Arena *arena,
                           Errors *errors) {
    const char *owner = arena_format(arena, "%ld %s", (long)getpid(), host_name(arena));
    for (int number = 0;; number++) {
        const char *marker = arena_format(arena, "%s/owner-%d", folder, number);
        int file = open(marker, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
        if (file >= 0) {
            snprintf(lock->marker, sizeof lock->marker, "%s", marker);
            bool written = write(file, owner, strlen(owner)) > 0;
            if (close(file) == 0 && written) return LOCK_HELD;
        }
        if (errno == ENOENT) return LOCK_AGAIN;
        if (file >= 0 || errno != EEXIST) return files_fail("write", marker, errors), LOCK_REFUSED;
        if (owner_is_gone(marker, arena)) continue;
        errors_at(errors, (Place){results_path}, TAKEN ". If that run is gone, delete %s", marker);
        return LOCK_REFUSED;
    }
}

static bool still_named(int file, const char *path) {
    struct stat opened, named;
    return fstat(file, &opened) == 0 && stat(path, &named) == 0 && opened.st_ino == named.st_ino;
}

/* A run that is just ending removes the lock file and the folder, so this may need another try. */
static Locking try_lock(Lock *lock, const char *folder, const char *results_path, Arena *arena,
                        Errors *errors) {
    const char *path = arena_format(arena, "%s/lock", folder);
    if (!files_make_folder(folder, errors)) return LOCK_REFUSED;
    lock->file = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0666);
    if (lock->file < 0)
        return errno == ENOENT || files_fail("write", path, errors) ? LOCK_AGAIN : LOCK_REFUSED;
    Locking locking = LOCK_HELD;
    if (flock(lock->file, LOCK_EX | LOCK_NB) != 0) {
        if (errno == EWOULDBLOCK)
            return errors_at(errors, (Place){results_path}, TAKEN), LOCK_REFUSED;
        locking = take_marker(lock, folder, results_path, arena, errors);
    }
    return locking == LOCK_HELD && !still_named(lock->file, path) ? LOCK_AGAIN : locking;
}

bool parts_lock(Parts *parts, const char *results_path, Errors *errors) {
    Arena arena = {0};
    Locking locking = LOCK_AGAIN;
    for (int try = 0; locking == LOCK_AGAIN && try < LOCK_TRIES; try++) {
        Lock *lock = memory_guarded(sizeof *lock, release_lock);
        lock->file = -1;
        locking = try_lock(lock, parts->folder, results_path, &arena, errors);
        if (locking == LOCK_HELD)
            parts->lock = lock;
        else
            memory_free(lock);
    }
    if (locking == LOCK_AGAIN) files_fail("lock", parts->folder, errors);
    arena_free(&arena);
    return locking == LOCK_HELD;
}

/* Deletes the folder's files whose names hold `part`. */
static void remove_named(const Parts *parts, const char *part) {
    Arena arena = {0};
    const Tree *names = files_list(parts->folder, &arena);
    for (int i = 0; names && i < names->count; i++)
        if (strstr(names->entries[i].value->text, part))
            unlink(arena_format(&arena, "%s/%s", parts->folder, names->entries[i].value->text));
    arena_free(&arena);
}

void parts_unlock(Parts *parts) {
    if (!parts->lock) return;
    Arena arena = {0};
    Segment *segments;
    parts_remove_drafts(parts);
    if (parts_list(parts, &segments, &arena) == 0)
        unlink(arena_format(&arena, "%s/manifest", parts->folder));
    unlink(arena_format(&arena, "%s/lock", parts->folder));
    if (*parts->lock->marker) remove_named(parts, "owner-");
    *parts->lock->marker = '\0';
    memory_free(parts->lock);
    parts->lock = NULL;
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
    const Tree *names = files_list(parts->folder, arena);
    int count = 0;
    *segments = ARENA_NEW(arena, Segment, names ? names->count : 0);
    for (int i = 0; names && i < names->count; i++) {
        Range games;
        if (read_segment_name(names->entries[i].value->text, &games))
            (*segments)[count++] = parts_segment(parts, games, arena);
    }
    qsort(*segments, (size_t)count, sizeof **segments, compare_segments);
    return count;
}

const char *parts_draft_path(const Parts *parts, Arena *arena) {
    return arena_format(arena, "%s/results.tmp", parts->folder);
}

void parts_remove_drafts(const Parts *parts) {
    remove_named(parts, ".tmp");
}

void parts_remove_segments(const Parts *parts) {
    remove_named(parts, ".segment");
}

/* A manifest has a line with the checksum of the rest, a line for each field, and the layouts. */
enum { CHECKSUM, IDENTITY, VERSION, ENGINE, SHARD, SHARD_COUNT, EXPERIMENT, LINES };

bool parts_write_manifest(const Parts *parts, const Provenance *provenance, Errors *errors) {
    Arena arena = {0};
    const char *fields = arena_format(
        &arena, "%016" PRIx64 "\n%s\n%s\n%d\n%d\n%s\n%s", parts->identity, provenance->version,
        provenance->engine, provenance->shard, provenance->shard_count, provenance->experiment,
        provenance->layouts ? provenance->layouts : "");
    const char *text = arena_format(&arena, "%016" PRIx64 "\n%s",
                                    (uint64_t)XXH3_64bits(fields, strlen(fields)), fields);
    const char *path = arena_format(&arena, "%s/manifest", parts->folder);
    bool written = files_write(path, text, strlen(text), errors);
    arena_free(&arena);
    return written;
}

bool parts_read_manifest(Parts *parts, Provenance *provenance, Arena *arena) {
    Text bytes = {0};
    files_read(arena_format(arena, "%s/manifest", parts->folder), &bytes);
    char *rest = (char *)text_keep(&bytes, arena);
    const char *lines[LINES];
    for (int i = 0; i < LINES; i++) {
        lines[i] = strsep(&rest, "\n");
        if (!rest) return false;
        if (i == CHECKSUM && strtoull(lines[i], NULL, 16) != XXH3_64bits(rest, strlen(rest)))
            return false;
    }
    parts->identity = strtoull(lines[IDENTITY], NULL, 16);
    *provenance = (Provenance){lines[VERSION],
                               lines[ENGINE],
                               lines[EXPERIMENT],
                               (int)strtol(lines[SHARD], NULL, 10),
                               (int)strtol(lines[SHARD_COUNT], NULL, 10),
                               rest};
    return true;
}

/* A line for each part of each variant: its JSON, or the number of a variant that has the same. */
const char *parts_write_layouts(Totals *const *totals, int variant_count, Arena *arena) {
    Text text = {0};
    for (LayoutPart part = 0; part < LAYOUT_PARTS; part++) {
        const int *first = layouts_first_alike(totals, variant_count, part, arena);
        for (int i = 0; i < variant_count; i++) {
            Arena scratch = {0};
            text_format(&text, "%s\n",
                        first[i] < i ? arena_format(&scratch, "%d", first[i])
                                     : layout_write(totals[i]->layout, part, &scratch));
            arena_free(&scratch);
        }
    }
    return text_keep(&text, arena);
}

const Layout *parts_read_layouts(const char *text, int variant_count, Arena *arena) {
    Layout *layouts = ARENA_NEW(arena, Layout, variant_count);
    char *rest = arena_format(arena, "%s", text);
    for (LayoutPart part = 0; part < LAYOUT_PARTS; part++)
        for (int i = 0; i < variant_count; i++) {
            const char *line = strsep(&rest, "\n");
            long first = rest && *line != '{' ? strtol(line, NULL, 10) : i;
            if (first >= 0 && first < i)
                layout_copy(&layouts[i], part, &layouts[first]);
            else if (!rest || !layout_read(&layouts[i], part, line, arena))
                return NULL;
            if (part == PART_RULES && !layout_is_sound(&layouts[i])) return NULL;
        }
    return layouts;
}
