/* A new results file: its attributes, experiment and totals. */
#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "core/files.h"
#include "store/shape.h"
#include "store/write_rows.h"

/* Words up to this size lie in the dataset's header, under its checksum; more are deflated. */
enum { MOST_COMPACT_BYTES = 8192 };

typedef struct TotalsWriter {
    hid_t file;
    uint64_t *layout_hashes, *rules_hashes; /* by variant */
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
    bool written = put_words(dataset, section, compact, packer);
    h5_close(space);
    h5_close(properties);
    return h5_close(dataset) && written;
}

/* Variants with the same description share one dataset, by a hard link. */
static bool put_description(hid_t file, hid_t group, const char *name, const Shape *shape,
                            const void *value, uint64_t *hashes, int variant) {
    hashes[variant] = shape_hash(shape, value);
    int first = 0;
    while (hashes[first] != hashes[variant]) first++;
    if (first < variant) {
        char path[64];
        snprintf(path, sizeof path, "variants/%d/totals/%s", first, name);
        return H5Lcreate_hard(file, path, group, name, H5P_DEFAULT, H5P_DEFAULT) >= 0;
    }
    char *json = shape_write(shape, value);
    bool written = h5_put_text(group, name, json);
    free(json);
    return written;
}

static hid_t new_group(hid_t parent, const char *name) {
    return H5Gcreate2(parent, name, H5P_DEFAULT, H5P_DEFAULT, H5P_DEFAULT);
}

static bool put_totals(TotalsWriter *writer, hid_t parent, int variant, const Totals *totals) {
    hid_t group = new_group(parent, "totals");
    bool written = put_description(writer->file, group, "layout", &layout_shape, totals->layout,
                                   writer->layout_hashes, variant) &&
                   put_description(writer->file, group, "rules", &rules_shape,
                                   &totals->layout->rules, writer->rules_hashes, variant);
    TotalsSection sections[TOTALS_SECTIONS];
    totals_sections(totals, sections);
    for (int i = 0; written && i < TOTALS_SECTIONS; i++)
        written = put_section(group, &sections[i], &writer->packer);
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

static bool put_variants(hid_t file, const FileContents *contents) {
    size_t count = (size_t)contents->head.variant_count;
    uint64_t *hashes = memory_zeroed(2 * count, sizeof *hashes);
    TotalsWriter writer = {file, hashes, hashes + count};
    hid_t group = new_group(file, "variants");
    bool written = true;
    for (int i = 0; written && i < contents->head.variant_count; i++)
        written = put_variant(&writer, group, i, contents->variant_names[i], contents->totals[i]);
    packer_free(&writer.packer);
    free(hashes);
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

bool file_write(const char *path, const char *draft, const FileContents *contents, Errors *errors) {
    hid_t file = h5_create(draft);
    errno = file < 0 ? errno : 0;
    RowsWritten rows = put_head(file, &contents->head) && put_variants(file, contents)
                           ? write_rows(file, contents)
                           : ROWS_NOT_WRITTEN;
    int cause = rows == ROWS_NOT_WRITTEN ? errno : 0;
    bool closed = h5_close(file);
    if (closed && rows == ROWS_WRITTEN) return files_commit(draft, path, errors);
    errno = cause ? cause : errno ? errno : EIO;
    if (rows != ROWS_SOURCE_FAILED) files_fail("write", path, errors);
    unlink(draft);
    return false;
}
