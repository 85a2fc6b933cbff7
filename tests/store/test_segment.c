#include "tests/support/harness.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "store/parts.h"

typedef struct Written {
    char folder[32];
    Parts parts;
    const Experiment *experiment;
    Totals **totals;
    Segment segment;
} Written;

static Segment write_segment(const Written *fixture, Range games) {
    Text blocks = {0};
    Errors errors = {0};
    Segment segment = parts_segment(&fixture->parts, games, test_arena());
    segment_frame_block(&blocks, &(RowBlock){games.first, 5, .length = 5},
                        (unsigned char *)"cells");
    assert_true(segment_write(&segment, fixture->totals, 1, &blocks, &errors));
    text_free(&blocks);
    return segment;
}

static int set_up(void **state) {
    Written *fixture = *state = ARENA_NEW(test_arena(), Written, 1);
    *fixture = (Written){"/tmp/balanza-XXXXXX"};
    assert_non_null(mkdtemp(fixture->folder));
    fixture->parts = (Parts){fixture->folder, NULL, 99};
    fixture->experiment = test_experiment("{game: mafia, games: 5, bots: lottery}");
    fixture->totals = test_play(fixture->experiment);
    fixture->segment = write_segment(fixture, (Range){0, 5});
    return 0;
}

static int tear_down(void **state) {
    Written *fixture = *state;
    parts_remove_segments(&fixture->parts);
    return rmdir(fixture->folder);
}

static bool is_whole(const Written *fixture, const Segment *segment) {
    Totals **totals = experiment_totals(fixture->experiment);
    bool whole = segment_add_totals(segment, totals, 1) && segment_read_blocks(segment, NULL, NULL);
    totals_free_all(totals, 1);
    return whole;
}

static void totals_come_back_as_written(void **state) {
    const Written *fixture = *state;
    Totals **read = experiment_totals(fixture->experiment);
    assert_true(segment_add_totals(&fixture->segment, read, 1));
    assert_totals_equal(read[0], fixture->totals[0]);
    totals_free_all(read, 1);
}

static void flip(FILE *file, long offset) {
    fseek(file, offset, SEEK_SET);
    int byte = fgetc(file);
    fseek(file, offset, SEEK_SET);
    fputc(byte ^ 1 << offset % 8, file);
    fflush(file);
}

static void a_flipped_bit_or_a_cut_anywhere_is_noticed(void **state) {
    const Written *fixture = *state;
    FILE *file = fopen(fixture->segment.path, "r+b");
    fseek(file, 0, SEEK_END);
    long size = ftell(file);
    for (long offset = 0; offset < size; offset++) {
        flip(file, offset);
        assert_false(is_whole(fixture, &fixture->segment));
        flip(file, offset);
    }
    assert_true(is_whole(fixture, &fixture->segment));
    while (size--) {
        assert_int_equal(ftruncate(fileno(file), size), 0);
        assert_false(is_whole(fixture, &fixture->segment));
    }
    fclose(file);
}

static void another_runs_segment_or_a_renamed_one_is_refused(void **state) {
    const Written *fixture = *state;
    Segment foreign = fixture->segment, renamed = fixture->segment;
    foreign.identity++;
    renamed.games = (Range){5, 10};
    assert_false(is_whole(fixture, &foreign));
    assert_false(is_whole(fixture, &renamed));
}

static bool add_first_game(void *sum, const RowBlock *block, const unsigned char *bytes) {
    assert_memory_equal(bytes, "cells", 5);
    *(uint64_t *)sum = *(uint64_t *)sum * 100 + block->first + 1;
    return true;
}

static void joining_keeps_totals_and_blocks_and_sorts_first(void **state) {
    const Written *fixture = *state;
    Segment parts[] = {fixture->segment, write_segment(fixture, (Range){5, 10})}, *listed;
    Segment joined = parts_segment(&fixture->parts, (Range){0, 10}, test_arena());
    Totals **totals = experiment_totals(fixture->experiment);
    Errors errors = {0};
    assert_true(segment_join(&joined, parts, 2, totals, 1, &errors));
    totals_clear(totals[0]);
    uint64_t firsts = 0;
    assert_true(segment_add_totals(&joined, totals, 1));
    assert_true(segment_read_blocks(&joined, add_first_game, &firsts));
    assert_int_equal(totals[0]->digest, 2 * fixture->totals[0]->digest);
    assert_int_equal(firsts, 106);
    assert_int_equal(parts_list(&fixture->parts, &listed, test_arena()), 3);
    assert_string_equal(listed[0].path, joined.path);
    totals_free_all(totals, 1);
}

int main(void) {
#define WITH_FOLDER(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)
    const struct CMUnitTest tests[] = {
        WITH_FOLDER(totals_come_back_as_written),
        WITH_FOLDER(a_flipped_bit_or_a_cut_anywhere_is_noticed),
        WITH_FOLDER(another_runs_segment_or_a_renamed_one_is_refused),
        WITH_FOLDER(joining_keeps_totals_and_blocks_and_sorts_first),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
