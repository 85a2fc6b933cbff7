/* A chart as data: a grid of figures, and how to draw it. */
#pragma once

#include "analysis/report/figure.h"
#include "core/picture.h"

/* Colour never carries a tone alone: words or a shape always say the same. */
typedef enum { TONE_PLAIN, TONE_GOOD, TONE_BAD, TONE_UNSURE, TONE_FAINT } Tone;

typedef enum {
    CHART_BARS,    /* one column: a bar and its interval for each row */
    CHART_STACKS,  /* a bar for each row, split by column */
    CHART_COLUMNS, /* one row: a histogram */
    CHART_LINES,   /* a line for each row, along the columns */
    CHART_HEAT,
    CHART_MAP,   /* a row for each spot of the picture */
    CHART_LANES, /* a row for each lane of the picture: its traffic, and perhaps the harm done */
} ChartKind;

enum { MOST_SERIES = 8 }; /* what can be told apart by colour */

typedef struct Band {
    bool set;
    double min, max; /* an open end is infinite */
} Band;

typedef struct Point {
    Figure figure;
    Tone tone;
    double shade; /* of a heat map: from -1, the most below, to 1 */
} Point;

typedef struct Series {
    const char *label;
    Band band;  /* of a row: its target */
    int colour; /* a team's index */
    double
        position; /* of a column of lines: where it stands along the axis; of a lane: its fixture */
    int flag;     /* of a column of lines: a number to mark it with, or 0 */
} Series;

typedef struct Chart {
    ChartKind kind;
    Unit unit;
    const char *title;
    const char *row_title, *column_title; /* may be empty */
    Series *rows, *columns;
    int row_count, column_count;
    Point *points;
    const Picture *picture;
    Series *teams; /* of bars that take their rows' colours: the key to those */
    int team_count;
} Chart;

/* Each series starts with an empty label, and its index as its colour and position. */
Chart *chart_new(ChartKind kind, Unit unit, const char *title, int rows, int columns, Arena *arena);

Point *chart_point(const Chart *chart, int row, int column);

/* Shades each point by its place between the least value and the greatest. */
void chart_shade_by_size(Chart *chart);

/* Shades each point by how far it lies from its row's entry in `centres`. */
void chart_shade_around(Chart *chart, const double *centres);
