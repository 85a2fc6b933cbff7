/* The games that are safely on the disk for one output, and the results file made from them. */
#pragma once

#include "store/output.h"

/* A segment, or a results file if `file` is set. */
typedef struct Piece {
    Segment segment;
    const FileHead *file;
} Piece;

/* A zeroed Stock is empty. */
typedef struct Stock {
    Piece *pieces; /* in order of their games, none overlapping */
    int count;
    Totals **totals; /* of them all */
    int variant_count;
    int damaged; /* segments that were left out */
} Stock;

/* Gathers the output's file and segments. The holder of the lock also verifies the rows, and
 * deletes segments that are damaged or no longer needed. */
bool stock_take(Stock *stock, const Output *output, Arena *arena, Errors *errors);
void stock_free(Stock *stock);

uint64_t stock_games(const Stock *stock);

/* The first run of games in `games` that it lacks; empty if there is none. */
Range stock_gap(const Stock *stock, Range games);

/* Writes the output's results file from a stock that holds exactly the head's games. False with no
 * error if interrupted. */
bool stock_assemble(const Stock *stock, const Output *output, const FileHead *head, Arena *arena,
                    Errors *errors);

/* The results that the file now holds. They take over the totals. */
Results stock_results(Stock *stock, const Experiment *experiment, const FileHead *head,
                      const char *path);
