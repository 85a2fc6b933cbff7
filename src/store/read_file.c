/* Reads a results file: its attributes, totals and rows. Nothing in the file is trusted. */
#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#include "store/file.h"
#include "store/h5.h"
#include "store/stored_layout.h"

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

/* A writer locks the file where it can, and always sets a flag in the file's first block. */
bool file_is_in_use(const char *path, Errors *errors) {
    enum { VERSION_AT = 8, FLAGS_AT = 11, FIRST_FLAGGED_VERSION = 3 };
    int file = file_is_hdf5(path) ? open(path, O_RDONLY | O_CLOEXEC) : -1;
    if (file < 0) return false;
    unsigned char start[FLAGS_AT + 1] = {0};
    bool locked = flock(file, LOCK_SH | LOCK_NB) != 0 && errno == EWOULDBLOCK;
    bool flagged = read(file, start, sizeof start) > 0 &&
                   start[VERSION_AT] >= FIRST_FLAGGED_VERSION && start[FLAGS_AT];
    close(file);
    if (locked || flagged)
        errors_at(errors, (Place){path},
                  "is in use: another program has it open for writing; close it there%s",
                  locked ? "" : ". If that program has ended, `h5clear -s` frees the file");
    return locked || flagged;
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
    if (file_is_in_use(path, errors)) return false;
    H5File *file = file_is_hdf5(path) ? h5_open(path) : NULL;
    bool opened = file && file->id >= 0;
    if (!opened) explain_unopened(path, errors);
    bool read = opened && check_format(file->id, path, arena, errors) &&
                (read_head(file->id, head, arena) ||
                 file_damaged(path, "its attributes or its experiment", errors));
    memory_free(file);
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

/* A variant's layout, and the datasets that held its parts: variants share those. */
typedef struct Known {
    char places[LAYOUT_PARTS][sizeof(((H5L_info_t *)0)->u)];
    Layout layout;
} Known;

static bool read_layout_part(hid_t variant, LayoutPart part, Known *known, int index,
                             Arena *arena) {
    const char *name = part == PART_RULES ? "totals/rules" : "totals/layout";
    H5L_info_t link = {0};
    if (H5Lget_info(variant, name, &link, H5P_DEFAULT) < 0 || link.type != H5L_TYPE_HARD)
        return false;
    memcpy(known[index].places[part], &link.u, sizeof link.u);
    for (int i = 0; i < index; i++) {
        if (memcmp(known[i].places[part], known[index].places[part], sizeof link.u) != 0) continue;
        layout_copy(&known[index].layout, part, &known[i].layout);
        return true;
    }
    Arena scratch = {0};
    const char *json = h5_text(variant, name, &scratch);
    bool read = json && layout_read(&known[index].layout, part, json, arena);
    arena_free(&scratch);
    return read;
}

static const Layout *read_layout(hid_t variant, Known *known, int index, Arena *arena) {
    bool read = read_layout_part(variant, PART_LAYOUT, known, index, arena) &&
                read_layout_part(variant, PART_RULES, known, index, arena);
    return read && layout_is_sound(&known[index].layout) ? &known[index].layout : NULL;
}

static hid_t open_variant(hid_t file, int variant) {
    char path[32];
    snprintf(path, sizeof path, "variants/%d", variant);
    return H5Gopen2(file, path, H5P_DEFAULT);
}

Totals **file_read_totals(const char *path, const FileHead *head, Arena *arena, Errors *errors) {
    int count = head->variant_count;
    Totals **totals = memory_zeroed((size_t)count, sizeof *totals);
    Known *known = ARENA_NEW(arena, Known, count);
    H5File *file = h5_open(path);
    bool read = true;
    for (int i = 0; read && i < count; i++) {
        hid_t variant = open_variant(file->id, i);
        const Layout *layout = read_layout(variant, known, i, arena);
        if (layout) totals[i] = totals_new(layout);
        read = layout && read_totals(variant, head, totals[i], arena);
        h5_close(variant);
    }
    memory_free(file);
    if (read) return totals;
    file_damaged(path, "its totals", errors);
    totals_free_all(totals, count);
    return NULL;
}

bool file_add_totals(const char *path, const FileHead *head, Totals **totals, Errors *errors) {
    Arena arena = {0};
    H5File *file = h5_open(path);
    bool read = true;
    for (int i = 0; read && i < head->variant_count; i++) {
        hid_t variant = open_variant(file->id, i);
        Totals *stored = totals_new(totals[i]->layout);
        read = read_totals(variant, head, stored, &arena);
        if (read) totals_add(totals[i], stored);
        memory_free(stored);
        h5_close(variant);
    }
    memory_free(file);
    arena_free(&arena);
    return read || file_damaged(path, "its totals", errors);
}

typedef struct RowReader {
    H5File *file;
    Range games;
    uint64_t chunk_games;
    BlockReader reader;
    void *context;
    Packer packer;
    Text path;
    bool damaged;
} RowReader;

/* Unpacks the chunk even where it goes on packed, so that damage is never copied. */
static bool pass_chunk(RowReader *rows, const StoredColumn *column, RowBlock *block,
                       const unsigned char *packed) {
    const unsigned char *plain =
        packer_unpack(&rows->packer, packed, block->length, column_bytes(column, rows->chunk_games),
                      column->cell_bytes);
    rows->damaged = !plain;
    block->packed = block->count == rows->chunk_games;
    if (!block->packed) block->length = (uint32_t)column_bytes(column, block->count);
    return plain && rows->reader(rows->context, block, block->packed ? packed : plain);
}

static bool read_packed(hid_t dataset, const hsize_t *offset, void *packed, size_t length) {
    uint32_t skipped_filters = 0;
#if H5_VERSION_GE(2, 0, 0)
    return H5Dread_chunk2(dataset, H5P_DEFAULT, offset, &skipped_filters, packed, &length) >= 0;
#else
    return (void)length, H5Dread_chunk(dataset, H5P_DEFAULT, offset, &skipped_filters, packed) >= 0;
#endif
}

static bool read_chunk(RowReader *rows, hid_t dataset, const StoredColumn *column, RowBlock block) {
    hsize_t offset[] = {block.first - rows->games.first, 0}, length = 0;
    rows->damaged = H5Dget_chunk_storage_size(dataset, offset, &length) < 0 ||
                    length > 2 * column_bytes(column, rows->chunk_games) + 1024;
    if (rows->damaged) return false;
    unsigned char *packed = memory_resize(NULL, length, 1);
    rows->damaged = !read_packed(dataset, offset, packed, length);
    block.length = (uint32_t)length;
    bool passed = !rows->damaged && pass_chunk(rows, column, &block, packed);
    memory_free(packed);
    return passed;
}

static bool read_chunks(RowReader *rows, const StoredColumn *column, RowBlock block) {
    h5_column_path(&rows->path, (int)block.variant, column);
    hid_t dataset = H5Dopen2(rows->file->id, text_string(&rows->path), H5P_DEFAULT);
    rows->damaged = !h5_has_size(dataset, rows->games.end - rows->games.first,
                                 column->of_seats ? (uint64_t)column->cells : 0);
    bool read = !rows->damaged;
    for (block.first = rows->games.first; read && block.first < rows->games.end;
         block.first += rows->chunk_games) {
        uint64_t left = rows->games.end - block.first;
        block.count = left < rows->chunk_games ? left : rows->chunk_games;
        read = read_chunk(rows, dataset, column, block);
    }
    h5_close(dataset);
    return read;
}

bool file_read_blocks(const char *path, const FileHead *head, const RowPlan *plan,
                      BlockReader reader, void *context, Errors *errors) {
    RowReader rows = {h5_open(path), head->games, plan->chunk_games, reader, context};
    bool read = true;
    for (int variant = 0; read && variant < plan->variant_count; variant++)
        for (int column = 0; read && column < plan->shapes[variant].count; column++)
            read =
                read_chunks(&rows, &plan->shapes[variant].columns[column],
                            (RowBlock){.variant = (uint32_t)variant, .column = (uint32_t)column});
    if (rows.damaged) file_damaged(path, text_string(&rows.path), errors);
    text_free(&rows.path);
    packer_free(&rows.packer);
    memory_free(rows.file);
    return read;
}

static bool read_cells(hid_t dataset, const StoredColumn *column, Range rows, int32_t *cells) {
    int rank = column->of_seats ? 2 : 1;
    hsize_t start[] = {rows.first, 0}, size[] = {rows.end - rows.first, (hsize_t)column->cells};
    hid_t stored = H5Dget_space(dataset), wanted = H5Screate_simple(rank, size, NULL);
    bool read = H5Sget_simple_extent_ndims(stored) == rank &&
                H5Sselect_hyperslab(stored, H5S_SELECT_SET, start, NULL, size, NULL) >= 0 &&
                H5Dread(dataset, H5T_NATIVE_INT32, wanted, stored, H5P_DEFAULT, cells) >= 0;
    h5_close(wanted);
    h5_close(stored);
    return read;
}

static bool cells_fit(const Column *column, const int32_t *cells, size_t count) {
    int32_t min = column->min;
    int32_t max = column->values.count ? column->values.count - 1 : column->max;
    for (size_t i = 0; i < count; i++)
        if (cells[i] < min || cells[i] > max) return false;
    return true;
}

bool file_read_column(const char *path, int variant, const StoredColumn *column, Range rows,
                      int32_t *cells, Errors *errors) {
    Text name = {0};
    h5_column_path(&name, variant, column);
    H5File *file = h5_open(path);
    hid_t dataset = H5Dopen2(file->id, text_string(&name), H5P_DEFAULT);
    bool read = read_cells(dataset, column, rows, cells) &&
                cells_fit(column->column, cells, (rows.end - rows.first) * (size_t)column->cells);
    if (!read) file_damaged(path, text_string(&name), errors);
    h5_close(dataset);
    memory_free(file);
    text_free(&name);
    return read;
}
