/* A results file's attributes and totals. Nothing in the file is trusted. */
#include <errno.h>
#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "store/file.h"
#include "store/h5.h"
#include "store/shape.h"
#include "store/soundness.h"

enum { MOST_STORED_VARIANTS = 1 << 16, DIGEST_DIGITS = 16 };

bool file_damaged(const char *path, const char *part, Errors *errors) {
    errors_at(errors, (Place){path}, "is damaged: cannot read %s", part);
    return false;
}

bool file_is_hdf5(const char *path) {
    static const char signature[] = "\211HDF\r\n\032\n";
    char start[sizeof signature - 1];
    FILE *file = fopen(path, "rb");
    if (!file) return false;
    bool is = fread(start, sizeof start, 1, file) == 1 && !memcmp(start, signature, sizeof start);
    fclose(file);
    return is;
}

static void explain_unopened(const char *path, Errors *errors) {
    bool readable = access(path, R_OK) == 0;
    if (!readable && errno == EACCES)
        errors_system(errors, "%s: cannot be read: %s", path, strerror(errno));
    else if (!readable)
        errors_at(errors, (Place){path}, "cannot be read: %s", strerror(errno));
    else if (file_is_hdf5(path))
        errors_at(errors, (Place){path}, "is truncated or damaged");
    else
        errors_at(errors, (Place){path}, "is not a balanza results file");
}

static bool check_format(hid_t file, const char *path, Arena *arena, Errors *errors) {
    const char *format = h5_text_attribute(file, "format", arena);
    uint64_t version;
    if (!format || strcmp(format, "balanza") != 0) {
        errors_at(errors, (Place){path}, "is not a balanza results file, or is damaged");
        return false;
    }
    if (!h5_number_attribute(file, "format_version", &version) || version == 0)
        return file_damaged(path, "its format_version", errors);
    if (version > FORMAT_VERSION)
        errors_at(errors, (Place){path},
                  "has the newer format version %" PRIu64 ", and this balanza reads up to %d",
                  version, FORMAT_VERSION);
    return version <= FORMAT_VERSION;
}

static bool read_shard(hid_t file, FileHead *head) {
    uint64_t shard, count;
    if (H5Aexists(file, "shard") == 0) return true;
    if (!h5_number_attribute(file, "shard", &shard) ||
        !h5_number_attribute(file, "shard_count", &count) || !shard || shard > count ||
        count > INT_MAX)
        return false;
    head->provenance.shard = (int)shard;
    head->provenance.shard_count = (int)count;
    return h5_number_attribute(file, "first_game", &head->games.first);
}

static bool read_extent(hid_t file, FileHead *head) {
    H5G_info_t variants;
    uint64_t games;
    hid_t base = H5Gopen2(file, "variants/0", H5P_DEFAULT);
    bool read = h5_number_attribute(base, "games", &games) && games > 0 &&
                H5Gget_info_by_name(file, "variants", &variants, H5P_DEFAULT) >= 0 &&
                variants.nlinks <= MOST_STORED_VARIANTS;
    h5_close(base);
    if (!read) return false;
    head->games.end = head->games.first + games;
    head->variant_count = (int)variants.nlinks;
    return true;
}

static bool read_head(hid_t file, FileHead *head, Arena *arena) {
    const char *stopped = h5_text_attribute(file, "stopped", arena);
    *head = (FileHead){.stopped_by_precision = stopped && strcmp(stopped, "precision") == 0};
    head->provenance.version = h5_text_attribute(file, "version", arena);
    head->provenance.engine = h5_text_attribute(file, "engine", arena);
    head->provenance.experiment = h5_text(file, "experiment", arena);
    head->game = h5_text_attribute(file, "game", arena);
    head->command = h5_text_attribute(file, "command", arena);
    bool searched = H5Lexists(file, "search", H5P_DEFAULT) != 0;
    if (searched) head->search = h5_text(file, "search", arena);
    bool known_stop = head->stopped_by_precision || (stopped && strcmp(stopped, "games") == 0);
    return known_stop && head->provenance.version && head->provenance.engine &&
           head->provenance.experiment && head->game && (head->search || !searched) &&
           h5_number_attribute(file, "seed", &head->seed) && read_shard(file, head) &&
           read_extent(file, head);
}

bool file_read_head(const char *path, FileHead *head, Arena *arena, Errors *errors) {
    hid_t file = file_is_hdf5(path) ? h5_open(path) : H5I_INVALID_HID;
    if (file < 0) {
        explain_unopened(path, errors);
        return false;
    }
    bool read = check_format(file, path, arena, errors) &&
                (read_head(file, head, arena) ||
                 file_damaged(path, "its attributes or its experiment", errors));
    h5_close(file);
    return read;
}

static bool read_section(hid_t group, const TotalsSection *section) {
    hid_t dataset = H5Dopen2(group, section->name, H5P_DEFAULT);
    size_t columns = section->words_per_row > 1 ? section->words_per_row : 0;
    bool read = h5_has_size(dataset, section->rows, columns) &&
                (!section->rows || H5Dread(dataset, H5T_STD_U64LE, H5S_ALL, H5S_ALL, H5P_DEFAULT,
                                           section->words) >= 0);
    return h5_close(dataset) && read;
}

static bool read_totals(hid_t variant, const FileHead *head, Totals *totals, Arena *arena) {
    const char *digest = h5_text_attribute(variant, "digest", arena);
    if (!digest || strspn(digest, "0123456789abcdef") != DIGEST_DIGITS ||
        !h5_checksum_holds(variant, digest))
        return false;
    totals->digest = strtoull(digest, NULL, 16);
    TotalsSection sections[TOTALS_SECTIONS];
    totals_sections(totals, sections);
    hid_t group = H5Gopen2(variant, "totals", H5P_DEFAULT);
    bool read = h5_number_attribute(variant, "games", &totals->games);
    for (int i = 0; read && i < TOTALS_SECTIONS; i++) read = read_section(group, &sections[i]);
    return h5_close(group) && read && totals->games == head->games.end - head->games.first &&
           totals_are_sound(totals);
}

/* A description that was read, known by the dataset that held it. */
typedef struct Known {
    char place[sizeof(((H5L_info_t *)0)->u)];
    const void *value;
} Known;

static const void *read_description(hid_t variant, const char *name, const Shape *shape,
                                    Known *known, int index, Arena *arena) {
    H5L_info_t link = {0};
    if (H5Lget_info(variant, name, &link, H5P_DEFAULT) < 0 || link.type != H5L_TYPE_HARD)
        return NULL;
    memcpy(known[index].place, &link.u, sizeof known->place);
    for (int i = 0; i < index; i++)
        if (memcmp(known[i].place, known[index].place, sizeof known->place) == 0)
            return known[index].value = known[i].value;
    Arena scratch = {0};
    const char *json = h5_text(variant, name, &scratch);
    known[index].value = json ? shape_read(shape, json, arena) : NULL;
    arena_free(&scratch);
    return known[index].value;
}

static const Layout *read_layout(hid_t variant, Known *layouts, Known *rule_tables, int index,
                                 Arena *arena) {
    const Layout *stored =
        read_description(variant, "totals/layout", &layout_shape, layouts, index, arena);
    const Rules *rules =
        read_description(variant, "totals/rules", &rules_shape, rule_tables, index, arena);
    if (!stored || !rules) return NULL;
    Layout *layout = ARENA_NEW(arena, Layout, 1);
    *layout = *stored;
    layout->rules = *rules;
    return layout_is_sound(layout) ? layout : NULL;
}

static hid_t open_variant(hid_t file, int variant) {
    char path[32];
    snprintf(path, sizeof path, "variants/%d", variant);
    return H5Gopen2(file, path, H5P_DEFAULT);
}

Totals **file_read_totals(const char *path, const FileHead *head, Arena *arena, Errors *errors) {
    int count = head->variant_count;
    Totals **totals = memory_zeroed((size_t)count, sizeof *totals);
    Known *known = ARENA_NEW(arena, Known, 2 * count);
    hid_t file = h5_open(path);
    bool read = true;
    for (int i = 0; read && i < count; i++) {
        hid_t variant = open_variant(file, i);
        const Layout *layout = read_layout(variant, known, known + count, i, arena);
        if (layout) totals[i] = totals_new(layout);
        read = layout && read_totals(variant, head, totals[i], arena);
        h5_close(variant);
    }
    h5_close(file);
    if (read) return totals;
    file_damaged(path, "its totals", errors);
    totals_free_all(totals, count);
    return NULL;
}

bool file_add_totals(const char *path, const FileHead *head, Totals **totals, Errors *errors) {
    Arena arena = {0};
    hid_t file = h5_open(path);
    bool read = true;
    for (int i = 0; read && i < head->variant_count; i++) {
        hid_t variant = open_variant(file, i);
        Totals *stored = totals_new(totals[i]->layout);
        read = read_totals(variant, head, stored, &arena);
        if (read) totals_add(totals[i], stored);
        free(stored);
        h5_close(variant);
    }
    h5_close(file);
    arena_free(&arena);
    return read || file_damaged(path, "its totals", errors);
}
