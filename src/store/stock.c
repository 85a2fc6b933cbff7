#include "store/stock.h"

#include <unistd.h>

#include "run/run.h"

static uint64_t covered_to(const Stock *stock, const Output *output) {
    return stock->count ? stock->pieces[stock->count - 1].segment.games.end
                        : output_wanted(output).first;
}

/* A kill while joining segments, or just after the results file is made, leaves games twice. */
static bool is_needed(const Stock *stock, const Output *output, Range games) {
    uint64_t limit = output->shard_count ? output_wanted(output).end : (uint64_t)MAX_GAMES;
    return games.first >= covered_to(stock, output) && games.end <= limit;
}

static void take_segment(Stock *stock, const Output *output, const Segment *segment) {
    bool owner = output->parts.lock >= 0, needed = is_needed(stock, output, segment->games);
    if (needed && (!owner || segment_read_blocks(segment, NULL, NULL)) &&
        segment_add_totals(segment, stock->totals, stock->variant_count)) {
        stock->pieces[stock->count++] = (Piece){*segment};
        return;
    }
    stock->damaged += needed;
    if (owner) unlink(segment->path);
}

bool stock_take(Stock *stock, const Output *output, Arena *arena, Errors *errors) {
    Segment *segments = NULL;
    int count = output->has_foreign_parts ? 0 : parts_list(&output->parts, &segments, arena);
    stock_free(stock);
    stock->pieces = ARENA_NEW(arena, Piece, count + 1);
    stock->totals = experiment_totals(output->experiment);
    stock->variant_count = output->experiment->variant_count;
    if (output->has_file) {
        if (!file_add_totals(output->path, &output->file, stock->totals, errors)) return false;
        stock->pieces[stock->count++] = (Piece){{output->path, output->file.games}, &output->file};
    }
    for (int i = 0; i < count; i++) take_segment(stock, output, &segments[i]);
    return true;
}

void stock_free(Stock *stock) {
    totals_free_all(stock->totals, stock->variant_count);
    *stock = (Stock){0};
}

uint64_t stock_games(const Stock *stock) {
    return stock->totals ? stock->totals[0]->games : 0;
}

Range stock_gap(const Stock *stock, Range games) {
    for (int i = 0; i < stock->count && games.first < games.end; i++) {
        Range held = stock->pieces[i].segment.games;
        if (held.first > games.first)
            return (Range){games.first, held.first < games.end ? held.first : games.end};
        if (held.end > games.first) games.first = held.end < games.end ? held.end : games.end;
    }
    return games;
}

typedef struct Assembly {
    const Stock *stock;
    const RowPlan *rows;
    Errors *errors;
    BlockReader reader;
    void *context;
} Assembly;

static bool pass_unless_interrupted(void *context, const Block *block, const unsigned char *bytes) {
    const Assembly *assembly = context;
    return !run_interruption() && assembly->reader(assembly->context, block, bytes);
}

static bool feed_blocks(void *source, BlockReader reader, void *context) {
    Assembly *assembly = source;
    assembly->reader = reader;
    assembly->context = context;
    bool fed = true;
    for (int i = 0; fed && assembly->rows->shapes[0].count && i < assembly->stock->count; i++) {
        const Piece *piece = &assembly->stock->pieces[i];
        fed = piece->file ? file_read_blocks(piece->segment.path, piece->file, assembly->rows,
                                             pass_unless_interrupted, assembly, assembly->errors)
                          : segment_read_blocks(&piece->segment, pass_unless_interrupted, assembly);
    }
    return fed;
}

bool stock_assemble(const Stock *stock, const Output *output, const FileHead *head, Arena *arena,
                    Errors *errors) {
    const char **names = ARENA_NEW(arena, const char *, stock->variant_count);
    for (int i = 0; i < stock->variant_count; i++) names[i] = output->experiment->variants[i].name;
    Assembly assembly = {stock, &output->rows, errors};
    FileContents contents = {*head, names, stock->totals, &output->rows, feed_blocks, &assembly};
    int errors_before = errors->count;
    if (file_write(output->path, parts_draft_path(&output->parts, arena), &contents, errors))
        return true;
    if (errors->count == errors_before && !run_interruption())
        errors_system(errors, "cannot put %s together: a part of it changed while it was read",
                      output->path);
    return false;
}

Results stock_results(Stock *stock, const Experiment *experiment, const FileHead *head,
                      const char *path) {
    Results results = results_describe(experiment, head, path);
    results.totals = stock->totals;
    stock->totals = NULL;
    return results;
}
