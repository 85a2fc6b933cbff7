#include "store/segment.h"

#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>
#include <xxhash.h>

#include "core/sparse.h"
#include "store/files.h"

/* A file is a Head, the totals, and `block_bytes` of frames, each followed by its block's bytes. */
typedef struct Head {
    char magic[8];
    uint64_t identity;
    Range games;
    uint64_t totals_bytes, totals_checksum, block_bytes, checksum;
} Head;

typedef struct Frame {
    RowBlock block;
    uint64_t checksum;
} Frame;

static const char magic[] = {'b', 'a', 'l', 'a', 'n', 'z', 'a', '1'};

static uint64_t head_checksum(const Head *head) {
    return XXH3_64bits(head, offsetof(Head, checksum));
}

static uint64_t block_checksum(const RowBlock *block, const unsigned char *bytes) {
    return XXH3_64bits_withSeed(bytes, block->length, XXH3_64bits(block, sizeof *block));
}

void segment_frame_block(Text *blocks, const RowBlock *block, const unsigned char *bytes) {
    Frame frame = {*block, block_checksum(block, bytes)};
    text_add_bytes(blocks, (const char *)&frame, sizeof frame);
    text_add_bytes(blocks, (const char *)bytes, block->length);
}

static bool head_fits(const Head *head, const Segment *segment, FILE *file) {
    struct stat status;
    return memcmp(head->magic, magic, sizeof magic) == 0 && head->checksum == head_checksum(head) &&
           head->identity == segment->identity && head->games.first == segment->games.first &&
           head->games.end == segment->games.end && fstat(fileno(file), &status) == 0 &&
           head->totals_bytes <= (uint64_t)status.st_size &&
           head->block_bytes == (uint64_t)status.st_size - sizeof *head - head->totals_bytes;
}

/* The file, just past its head; or null. */
static FILE **open_segment(const Segment *segment, Head *head) {
    FILE **file = files_open(segment->path, "rb");
    if (file && fread(head, sizeof *head, 1, *file) == 1 && head_fits(head, segment, *file))
        return file;
    memory_free(file);
    return NULL;
}

bool segment_add_totals(const Segment *segment, Totals **totals, int variant_count) {
    Head head;
    FILE **file = open_segment(segment, &head);
    if (!file) return false;
    unsigned char *bytes = memory_resize(NULL, head.totals_bytes, 1);
    bool whole = fread(bytes, 1, head.totals_bytes, *file) == head.totals_bytes &&
                 XXH3_64bits(bytes, head.totals_bytes) == head.totals_checksum &&
                 sparse_add_totals(bytes, head.totals_bytes, totals, variant_count);
    memory_free(bytes);
    memory_free(file);
    return whole;
}

static bool read_frames(FILE *file, uint64_t left, BlockReader reader, void *context) {
    unsigned char *bytes = NULL;
    Frame frame;
    while (left >= sizeof frame && fread(&frame, sizeof frame, 1, file) == 1) {
        size_t length = frame.block.length;
        if (length > left - sizeof frame) break;
        bytes = memory_resize(bytes, length, 1);
        if (fread(bytes, 1, length, file) != length) break;
        if (frame.checksum != block_checksum(&frame.block, bytes)) break;
        if (reader && !reader(context, &frame.block, bytes)) break;
        left -= sizeof frame + length;
    }
    memory_free(bytes);
    return left == 0;
}

bool segment_read_blocks(const Segment *segment, BlockReader reader, void *context) {
    Head head;
    FILE **file = open_segment(segment, &head);
    if (!file) return false;
    bool whole = fseeko(*file, (off_t)head.totals_bytes, SEEK_CUR) == 0 &&
                 read_frames(*file, head.block_bytes, reader, context);
    memory_free(file);
    return whole;
}

/* Where a new segment's blocks come from: memory, then other segments. */
typedef struct Source {
    const Text *blocks;
    const Segment *parts;
    int part_count;
    uint64_t bytes;
} Source;

static bool copy_block(void *file, const RowBlock *block, const unsigned char *bytes) {
    Frame frame = {*block, block_checksum(block, bytes)};
    return fwrite(&frame, sizeof frame, 1, file) == 1 &&
           fwrite(bytes, 1, block->length, file) == block->length;
}

static bool write_contents(FILE *file, const Segment *segment, const Text *totals,
                           const Source *source) {
    Head head = {.identity = segment->identity,
                 .games = segment->games,
                 .totals_bytes = totals->length,
                 .totals_checksum = XXH3_64bits(totals->bytes, totals->length),
                 .block_bytes = source->bytes};
    memcpy(head.magic, magic, sizeof magic);
    head.checksum = head_checksum(&head);
    fwrite(&head, sizeof head, 1, file);
    fwrite(text_string(totals), 1, totals->length, file);
    if (source->blocks) fwrite(text_string(source->blocks), 1, source->blocks->length, file);
    for (int i = 0; i < source->part_count; i++)
        if (!segment_read_blocks(&source->parts[i], copy_block, file)) return false;
    return true;
}

static bool write_file(const char *path, const Segment *segment, const Text *totals,
                       const Source *source, Errors *errors) {
    FILE **file = files_open(path, "wb");
    if (!file) return files_fail("write", segment->path, errors);
    bool whole = write_contents(*file, segment, totals, source);
    if (!files_close(file)) whole = files_fail("write", segment->path, errors);
    if (!whole) unlink(path);
    return whole;
}

static bool write_segment(const Segment *segment, Totals *const *totals, int variant_count,
                          const Source *source, Errors *errors) {
    Text temporary = {0}, encoded = {0};
    text_format(&temporary, "%s.tmp", segment->path);
    sparse_write_totals(&encoded, totals, variant_count);
    bool written = write_file(text_string(&temporary), segment, &encoded, source, errors) &&
                   files_commit(text_string(&temporary), segment->path, errors);
    text_free(&encoded);
    text_free(&temporary);
    return written;
}

bool segment_write(const Segment *segment, Totals *const *totals, int variant_count,
                   const Text *blocks, Errors *errors) {
    Source source = {.blocks = blocks, .bytes = blocks->length};
    return write_segment(segment, totals, variant_count, &source, errors);
}

bool segment_join(const Segment *joined, const Segment *parts, int part_count, Totals **totals,
                  int variant_count, Errors *errors) {
    Source source = {.parts = parts, .part_count = part_count};
    for (int i = 0; i < part_count; i++) {
        Head head;
        FILE **file = open_segment(&parts[i], &head);
        if (!file) return false;
        memory_free(file);
        source.bytes += head.block_bytes;
        if (!segment_add_totals(&parts[i], totals, variant_count)) return false;
    }
    return write_segment(joined, totals, variant_count, &source, errors);
}
