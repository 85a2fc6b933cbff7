/* A new results file: its attributes, experiment and totals, and then its rows. */
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "store/file.h"
#include "store/files.h"
#include "store/h5.h"
#include "store/stored_layout.h"

/* Words up to this size lie in the dataset's header, under its checksum; more are deflated. */
enum { MOST_COMPACT_BYTES = 8192 };

typedef struct TotalsWriter {
    H5File *file;
    const int *first_alike[LAYOUT_PARTS];
    Packer packer;
} TotalsWriter;

static bool put_words(hid_t dataset, const TotalsSection *section, bool compact, Packer *packer) {
    size_t bytes = section->rows * section->words_per_row * sizeof(uint64_t), length;
    if (bytes == 0) return true;
    if (compact)
        return H5Dwrite(dataset, H5T_STD_U64LE, H5S_ALL, H5S_ALL, H5P_DEFAULT, section->words) >= 0;
    const void *packed = packer_pack(packer, section->words, bytes, sizeof(uint64_t), &length);
    return H5Dwrite_chunk(dataset, H5P_DEFAULT, 0, (hsize_t[]){0, 0}, length, packed) >= 0;
}

static bool put_section(hid_t group, const TotalsSection *section, Packer *packer) {
    hsize_t size[] = {section->rows, section->words_per_row > 1 ? section->words_per_row : 0};
    bool compact = section->rows * section->words_per_row * sizeof(uint64_t) <= MOST_COMPACT_BYTES;
    hid_t properties = compact ? H5Pcreate(H5P_DATASET_CREATE)
                               : h5_packed_chunks(size[0], size[1], sizeof(uint64_t));
    if (compact && section->rows) H5Pset_layout(properties, H5D_COMPACT);
    hid_t space = H5Screate_simple(size[1] ? 2 : 1, size, NULL);
    hid_t dataset = H5Dcreate2(group, section->name, H5T_STD_U64LE, space, H5P_DEFAULT, properties,
                               H5P_DEFAULT);
    h5_close(space);
    h5_close(properties);
    bool written = put_words(dataset, section, compact, packer);
    return h5_close(dataset) && written;
}

/* Variants with the same part share one dataset, by a hard link. */
static bool put_layout_part(const TotalsWriter *writer, hid_t group, const Layout *layout,
                            LayoutPart part, int variant) {
    const char *name = part == PART_RULES ? "rules" : "layout";
    int first = writer->first_alike[part][variant];
    Arena arena = {0};
    const char *path = arena_format(&arena, "variants/%d/totals/%s", first, name);
    bool written = first < variant ? H5Lcreate_hard(writer->file->id, path, group, name,
                                                    H5P_DEFAULT, H5P_DEFAULT) >= 0
                                   : h5_put_text(group, name, layout_write(layout, part, &arena));
    arena_free(&arena);
    return written;
}

static hid_t new_group(hid_t parent, const char *name) {
    return H5Gcreate2(parent, name, H5P_DEFAULT, H5P_DEFAULT, H5P_DEFAULT);
}

static bool put_totals(TotalsWriter *writer, hid_t parent, int variant, const Totals *totals) {
    hid_t group = new_group(parent, "totals");
    bool written = put_layout_part(writer, group, totals->layout, PART_LAYOUT, variant) &&
                   put_layout_part(writer, group, totals->layout, PART_RULES, variant);
    TotalsSection sections[TOTALS_SECTIONS];
    totals_sections(totals, sections);
    for (int i = 0; written && i < TOTALS_SECTIONS; i++)
        written = !writer->file->write_error && put_section(group, &sections[i], &writer->packer);
    return h5_close(group) && written;
}

static bool put_variant(TotalsWriter *writer, hid_t parent, int variant, const char *name,
                        const Totals *totals) {
    char number[16], digest[17];
    snprintf(number, sizeof number, "%d", variant);
    snprintf(digest, sizeof digest, "%016" PRIx64, totals->digest);
    hid_t group = new_group(parent, number);
    bool written = h5_put_text_attribute(group, "name", name) &&
                   h5_put_number_attribute(group, "games", totals->games) &&
                   h5_put_text_attribute(group, "digest", digest) &&
                   h5_put_checksum(group, digest) && put_totals(writer, group, variant, totals);
    return h5_close(group) && written;
}

static bool put_variants(H5File *file, const FileContents *contents) {
    Arena arena = {0};
    TotalsWriter writer = {file};
    for (LayoutPart part = 0; part < LAYOUT_PARTS; part++)
        writer.first_alike[part] =
            layouts_first_alike(contents->totals, contents->head.variant_count, part, &arena);
    hid_t group = new_group(file->id, "variants");
    bool written = true;
    for (int i = 0; written && i < contents->head.variant_count; i++)
        written = put_variant(&writer, group, i, contents->variant_names[i], contents->totals[i]);
    packer_free(&writer.packer);
    arena_free(&arena);
    return h5_close(group) && written;
}

static bool put_shard(hid_t file, const FileHead *head) {
    return h5_put_number_attribute(file, "shard", (uint64_t)head->provenance.shard) &&
           h5_put_number_attribute(file, "shard_count", (uint64_t)head->provenance.shard_count) &&
           h5_put_number_attribute(file, "first_game", head->games.first);
}

static bool put_head(hid_t file, const FileHead *head) {
    const char *stopped = head->stopped_by_precision ? "precision" : "games";
    return h5_put_text_attribute(file, "format", "balanza") &&
           h5_put_number_attribute(file, "format_version", FORMAT_VERSION) &&
           h5_put_text_attribute(file, "version", head->provenance.version) &&
           h5_put_text_attribute(file, "engine", head->provenance.engine) &&
           h5_put_text_attribute(file, "game", head->game) &&
           h5_put_number_attribute(file, "seed", head->seed) &&
           h5_put_text_attribute(file, "stopped", stopped) &&
           (!head->command || h5_put_text_attribute(file, "command", head->command)) &&
           (!head->provenance.shard_count || put_shard(file, head)) &&
           h5_put_text(file, "experiment", head->provenance.experiment) &&
           (!head->search || h5_put_text(file, "search", head->search));
}

typedef enum { ROWS_WRITTEN, ROWS_SOURCE_FAILED, ROWS_NOT_WRITTEN } RowsWritten;

enum { MOST_COLUMNS = MAX_GAME_COLUMNS + MAX_SEAT_COLUMNS };

typedef struct ColumnState {
    uint64_t rows;          /* received so far */
    unsigned char *pending; /* the chunk being filled, or null */
} ColumnState;

typedef struct RowWriter {
    H5File *file;
    const RowPlan *plan;
    Range games;
    ColumnState *states; /* MOST_COLUMNS for each variant */
    int open_variant;    /* only one variant's datasets are open at a time */
    hid_t datasets[MOST_COLUMNS];
    Packer packer, unpacker;
    bool failed;
} RowWriter;

static hid_t cell_type(const StoredColumn *stored) {
    hid_t whole = stored->cell_bytes == 4   ? H5T_STD_I32LE
                  : stored->cell_bytes == 2 ? (stored->is_signed ? H5T_STD_I16LE : H5T_STD_U16LE)
                                            : (stored->is_signed ? H5T_STD_I8LE : H5T_STD_U8LE);
    Names values = stored->column->values;
    if (!values.count) return H5Tcopy(whole);
    hid_t type = H5Tenum_create(whole);
    for (int32_t value = 0; value < values.count; value++)
        H5Tenum_insert(type, values.items[value].id, &value);
    if (stored->is_signed) H5Tenum_insert(type, "-", &(int32_t){ABSENT});
    return type;
}

static hid_t create_dataset(const RowWriter *writer, const char *path, const StoredColumn *column) {
    hsize_t columns = column->of_seats ? (hsize_t)column->cells : 0;
    hsize_t size[] = {writer->games.end - writer->games.first, columns};
    /* Unlimited, since a chunk may be longer than a short run. */
    hid_t space = H5Screate_simple(columns ? 2 : 1, size, (hsize_t[]){H5S_UNLIMITED, columns});
    hid_t type = cell_type(column), links = H5Pcreate(H5P_LINK_CREATE);
    hid_t chunks = h5_packed_chunks(writer->plan->chunk_games, columns, column->cell_bytes);
    H5Pset_create_intermediate_group(links, true);
    hid_t dataset = H5Dcreate2(writer->file->id, path, type, space, links, chunks, H5P_DEFAULT);
    h5_close(chunks);
    h5_close(links);
    h5_close(type);
    h5_close(space);
    return dataset;
}

static void close_datasets(RowWriter *writer) {
    for (int i = 0; i < MOST_COLUMNS; i++) {
        if (writer->datasets[i] && !h5_close(writer->datasets[i])) writer->failed = true;
        writer->datasets[i] = 0;
    }
}

static hid_t dataset_for(RowWriter *writer, int variant, int column, bool create) {
    if (variant != writer->open_variant) close_datasets(writer);
    writer->open_variant = variant;
    if (writer->datasets[column]) return writer->datasets[column];
    const StoredColumn *stored = &writer->plan->shapes[variant].columns[column];
    Text path = {0};
    h5_column_path(&path, variant, stored);
    writer->datasets[column] = create ? create_dataset(writer, text_string(&path), stored)
                                      : H5Dopen2(writer->file->id, text_string(&path), H5P_DEFAULT);
    text_free(&path);
    return writer->datasets[column];
}

static void put_chunk(RowWriter *writer, const RowBlock *block, uint64_t row, const void *bytes,
                      size_t length) {
    hid_t dataset = dataset_for(writer, (int)block->variant, (int)block->column, row == 0);
    if (H5Dwrite_chunk(dataset, H5P_DEFAULT, 0, (hsize_t[]){row, 0}, length, bytes) < 0 ||
        writer->file->write_error)
        writer->failed = true;
}

/* Gathers cells into whole chunks. The file's last is filled out with zeros. */
static void put_plain(RowWriter *writer, const RowBlock *block, ColumnState *state,
                      const unsigned char *cells) {
    const StoredColumn *column = &writer->plan->shapes[block->variant].columns[block->column];
    uint64_t chunk = writer->plan->chunk_games;
    for (uint64_t left = block->count; left;) {
        uint64_t held = state->rows % chunk, count = left < chunk - held ? left : chunk - held;
        if (!state->pending) state->pending = memory_zeroed(column_bytes(column, chunk), 1);
        memcpy(state->pending + column_bytes(column, held), cells, column_bytes(column, count));
        cells += column_bytes(column, count);
        left -= count;
        state->rows += count;
        if (held + count < chunk && writer->games.first + state->rows < writer->games.end) break;
        size_t length;
        const void *packed = packer_pack(&writer->packer, state->pending,
                                         column_bytes(column, chunk), column->cell_bytes, &length);
        put_chunk(writer, block, state->rows - count - held, packed, length);
        memory_free(state->pending);
        state->pending = NULL;
    }
}

/* The state of the block's column, if the block is the one that comes next there. */
static ColumnState *expecting(const RowWriter *writer, const RowBlock *block) {
    if (block->variant >= (uint32_t)writer->plan->variant_count) return NULL;
    const RowShape *shape = &writer->plan->shapes[block->variant];
    if (block->column >= (uint32_t)shape->count) return NULL;
    ColumnState *state = &writer->states[block->variant * MOST_COLUMNS + block->column];
    bool next = block->first == writer->games.first + state->rows &&
                block->count <= writer->games.end - block->first;
    bool sized = block->packed
                     ? block->count <= writer->plan->chunk_games
                     : block->length == column_bytes(&shape->columns[block->column], block->count);
    return next && sized ? state : NULL;
}

static bool put_block(void *context, const RowBlock *block, const unsigned char *bytes) {
    RowWriter *writer = context;
    ColumnState *state = expecting(writer, block);
    if (!state) return false;
    uint64_t chunk = writer->plan->chunk_games;
    if (block->packed && block->count == chunk && state->rows % chunk == 0) {
        put_chunk(writer, block, state->rows, bytes, block->length);
        state->rows += block->count;
        return !writer->failed;
    }
    const StoredColumn *column = &writer->plan->shapes[block->variant].columns[block->column];
    if (block->packed)
        bytes = packer_unpack(&writer->unpacker, bytes, block->length,
                              column_bytes(column, block->count), column->cell_bytes);
    if (bytes) put_plain(writer, block, state, bytes);
    return bytes && !writer->failed;
}

/* Frees the columns' states, and tells whether every one got all its rows. */
static bool finish_columns(RowWriter *writer) {
    bool whole = true;
    for (int variant = 0; variant < writer->plan->variant_count; variant++)
        for (int column = 0; column < writer->plan->shapes[variant].count; column++) {
            ColumnState *state = &writer->states[variant * MOST_COLUMNS + column];
            whole = whole && state->rows == writer->games.end - writer->games.first;
            memory_free(state->pending);
        }
    memory_free(writer->states);
    return whole;
}

static RowsWritten write_rows(H5File *file, const FileContents *contents) {
    RowWriter writer = {file, contents->rows, contents->head.games};
    writer.states =
        memory_zeroed((size_t)contents->rows->variant_count * MOST_COLUMNS, sizeof *writer.states);
    bool fed = contents->blocks(contents->source, put_block, &writer);
    bool whole = finish_columns(&writer);
    close_datasets(&writer);
    packer_free(&writer.packer);
    packer_free(&writer.unpacker);
    if (writer.failed) return ROWS_NOT_WRITTEN;
    return fed && whole ? ROWS_WRITTEN : ROWS_SOURCE_FAILED;
}

bool file_write(const char *path, const char *draft, const FileContents *contents, Errors *errors) {
    H5File *file = h5_create(draft);
    RowsWritten rows = put_head(file->id, &contents->head) && put_variants(file, contents)
                           ? write_rows(file, contents)
                           : ROWS_NOT_WRITTEN;
    int cause = h5_finish(file);
    memory_free(file);
    if (!cause && rows == ROWS_WRITTEN) return files_commit(draft, path, errors);
    if (rows != ROWS_SOURCE_FAILED)
        errors_system(errors, "cannot write %s: %s", path,
                      cause ? strerror(cause) : "HDF5 refused it");
    unlink(draft);
    return false;
}
