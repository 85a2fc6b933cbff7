/* A folder's manifest: a line with the checksum of the rest, then a line for each field. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <xxhash.h>

#include "core/files.h"
#include "store/parts.h"

enum { CHECKSUM, IDENTITY, VERSION, ENGINE, SHARD, SHARD_COUNT, EXPERIMENT, LINES };

bool parts_write_manifest(const Parts *parts, const Provenance *provenance, Errors *errors) {
    Arena arena = {0};
    const char *fields = arena_format(
        &arena, "%016" PRIx64 "\n%s\n%s\n%d\n%d\n%s\n", parts->identity, provenance->version,
        provenance->engine, provenance->shard, provenance->shard_count, provenance->experiment);
    const char *text = arena_format(&arena, "%016" PRIx64 "\n%s",
                                    (uint64_t)XXH3_64bits(fields, strlen(fields)), fields);
    const char *path = arena_format(&arena, "%s/manifest", parts->folder);
    bool written = files_write(path, text, strlen(text), errors);
    arena_free(&arena);
    return written;
}

static char *read_whole(const char *path, Arena *arena) {
    FILE *file = fopen(path, "rb");
    if (!file) return NULL;
    Text text = {0};
    char buffer[BUFSIZ];
    for (size_t length; (length = fread(buffer, 1, sizeof buffer, file));)
        text_add_bytes(&text, buffer, length);
    fclose(file);
    char *whole = arena_copy_text(arena, text_string(&text), text.length);
    text_free(&text);
    return whole;
}

bool parts_read_manifest(Parts *parts, Provenance *provenance, Arena *arena) {
    char *rest = read_whole(arena_format(arena, "%s/manifest", parts->folder), arena);
    const char *lines[LINES];
    for (int i = 0; i < LINES; i++) {
        lines[i] = strsep(&rest, "\n");
        if (!rest) return false;
        if (i == CHECKSUM && strtoull(lines[i], NULL, 16) != XXH3_64bits(rest, strlen(rest)))
            return false;
    }
    parts->identity = strtoull(lines[IDENTITY], NULL, 16);
    *provenance = (Provenance){lines[VERSION], lines[ENGINE], lines[EXPERIMENT],
                               (int)strtol(lines[SHARD], NULL, 10),
                               (int)strtol(lines[SHARD_COUNT], NULL, 10)};
    return true;
}
