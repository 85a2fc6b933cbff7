/* What one set-up measures: its outcomes, roles, columns, metrics and tallies. A results file
 * keeps the layout beside the totals, so it reads the same after a game gains a rule or metric. */
#pragma once

#include "core/picture.h"
#include "core/rules.h"
#include "core/sink.h"

enum {
    MAX_SEATS = 32,
    MAX_OUTCOMES = 16,
    MAX_ROLES = 64,
    MAX_GAME_COLUMNS = 48,
    MAX_SEAT_COLUMNS = 8,
    MAX_METRICS = 48,
    MAX_METRIC_BINS = 4096,
    MAX_TALLIES = 32,
};

/* Every game's first columns. Its own follow. */
enum { COLUMN_OUTCOME, COLUMN_LENGTH, COLUMN_FIRST_OWN };
enum { SEAT_ROLE, SEAT_WON, SEAT_FIRST_OWN };

/* In a cell: there was nothing to measure, as for the clear time of a game that was lost. */
enum { ABSENT = -1 };

typedef struct Column {
    const char *name;
    Names values;     /* if any, a cell is an index into them, stored as an HDF5 enum */
    int32_t min, max; /* bounds that every cell keeps; with `values`, only a `min` of ABSENT or 0 */
    Phrase help;
} Column;

enum { PER_GAME = -1 };

/* A figure for the summary: multiplier / divisor * sum(column) / sum(over). */
typedef struct Metric {
    Name name;
    int column;
    int over; /* another column, or PER_GAME: the mean over the games where it is not ABSENT */
    int multiplier, divisor; /* 0 reads as 1 */
    bool is_rate;            /* lies in [0, 1] and is shown as a percentage */
    /* With PER_GAME: a histogram from 0, for the median, p90 and a chart. A cell past the last bin
     * counts in it, and a quantile that falls there is unknown. 0 bins: none. */
    int bins, bin_width;
    Phrase unit; /* days, ticks; may be empty */
    Phrase help;
} Metric;

/* How a tally is drawn. */
typedef enum {
    TALLY_COUNT,     /* bars: a row for each bar, split by column if there are several */
    TALLY_HISTOGRAM, /* one row; its columns are ordered bins */
    TALLY_CURVE,     /* a line for each row, along the columns */
    TALLY_MATRIX,    /* a heat map */
    TALLY_MAP,       /* a row for each spot of the picture; several columns are `teams` */
    TALLY_LANES,     /* a row for each of the first fixtures: its traffic, and the harm that does */
} TallyKind;

/* What a tally's cells mean. The intervals hold only if games keep to the limits given here. */
typedef enum {
    TALLY_PER_GAME,  /* events, shown as a mean a game, with no interval */
    TALLY_SHARE,     /* shown as a share of its row. A game adds at most 1 to a row */
    TALLY_REMAINING, /* the same, shown as the share of the row in later columns: survival */
    TALLY_RATE,      /* two words a cell: hits, trials. A game adds at most one trial to a cell */
    TALLY_MEAN,      /* three words a cell: sum, sum of squares, samples; one sample a game */
} TallyValue;

typedef struct Axis {
    Phrase title;
    int count;
    const Name *names; /* or null: the positions are the numbers first, first + step, ... */
    int first, step;
} Axis;

typedef struct Tally {
    Name name;
    TallyKind kind;
    TallyValue value;
    Axis rows, columns;
    Phrase help;
} Tally;

typedef struct Layout {
    Names outcomes, roles;
    uint64_t possible_outcomes, possible_roles; /* those that this set-up can give */
    Names teams;                                /* sides or powers: what pictures colour by */
    int seat_count;
    const Column *columns, *seat_columns;
    int column_count, seat_column_count;
    const Metric *metrics; /* the first is `length` */
    int metric_count;
    const Tally *tallies;
    int tally_count;
    Rules rules;
    Picture picture;
} Layout;

/* One game's result. */
typedef struct Record {
    /* The game columns, then each seat column as `seat_count` cells. A game sets every one. */
    int32_t cells[MAX_GAME_COLUMNS + MAX_SEAT_COLUMNS * MAX_SEATS];
    RuleBits fired; /* a game sets it whole */
} Record;

static inline int layout_cell_count(const Layout *layout) {
    return layout->column_count + layout->seat_column_count * layout->seat_count;
}

/* Where a seat column starts in a record's cells. */
static inline int layout_seat_cells(const Layout *layout, int seat_column) {
    return layout->column_count + seat_column * layout->seat_count;
}

static inline int tally_words_per_cell(TallyValue value) {
    return value == TALLY_MEAN ? 3 : value == TALLY_RATE ? 2 : 1;
}

/* A tally's words run by row, then column, then word of the cell. */
static inline size_t tally_word_count(const Tally *tally) {
    return (size_t)tally->rows.count * (size_t)tally->columns.count *
           (size_t)tally_words_per_cell(tally->value);
}

/* Tallies lie one after another. With `tally_count` as the index, gives the size of them all. */
static inline size_t layout_tally_start(const Layout *layout, int tally) {
    size_t start = 0;
    for (int i = 0; i < tally; i++) start += tally_word_count(&layout->tallies[i]);
    return start;
}
