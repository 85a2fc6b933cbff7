/* What a game draws with. Reports and the replay page turn it into SVG, knowing no game. */
#pragma once

#include <stdbool.h>

#include "core/phrase.h"

typedef enum {
    SPOT_LAND,  /* a round region centred on x, y */
    SPOT_CITY,  /* the same, drawn as the more important */
    SPOT_WATER, /* the same, drawn as sea */
    SPOT_TILE,  /* a rectangle from x, y, with no label */
} SpotKind;

/* A province or a tile. */
typedef struct Spot {
    Name name;
    SpotKind kind;
    int x, y, width, height;
} Spot;

typedef struct Stroke {
    int x1, y1, x2, y2;
    bool solid; /* a platform or wall, rather than a border between spots */
} Stroke;

enum { NO_TEAM = -1 };

typedef enum {
    FIXTURE_BLOCK, /* a solid rectangle from x, y */
    FIXTURE_PLACE, /* the outline of one, in a team's colour: where something starts */
    FIXTURE_LANE,  /* a line from x, y to x + width, y + height, drawn only for a tally of lanes */
} FixtureKind;

/* Something that stays on the board and is neither a spot nor a stroke. */
typedef struct Fixture {
    Name name;
    FixtureKind kind;
    int x, y, width, height;
    int team; /* or NO_TEAM */
} Fixture;

/* The board, which stays still. y grows downward. A game with no board has a width of 0. */
typedef struct Picture {
    int width, height;
    const Spot *spots;
    int spot_count;
    const Stroke *strokes;
    int stroke_count;
    const Fixture *fixtures;
    int fixture_count;
} Picture;

typedef enum {
    MARK_FILL, /* colours spot number x */
    MARK_BOX,  /* these five are centred on x, y, and `width` by `height` */
    MARK_DISC,
    MARK_TRIANGLE,
    MARK_DIAMOND,
    MARK_BURST, /* a hit or a death */
    MARK_TEXT,  /* its label, `height` high, from x to at most x + width; with no width, centred */
    MARK_ARROW, /* these two run from x, y to x + width, y + height */
    MARK_DASHED_ARROW,
} MarkShape;

/* Something on the board in one frame. */
typedef struct Mark {
    MarkShape shape;
    int x, y, width, height;
    int team;          /* picks its colour: an index into the layout's `teams`, or NO_TEAM */
    bool faint;        /* a failed order, a stunned body */
    const char *label; /* a character or two drawn on it, or null */
    const char *title; /* its full description, or null */
} Mark;

/* A line of the key: what marks like this one mean. Its place and size are not used. */
typedef struct KeyEntry {
    Mark mark;
    Phrase meaning;
} KeyEntry;

/* Receives one frame. Strings are copied. Embed it first in the receiver's own struct. */
typedef struct Canvas {
    Language language;
    const Picture *picture; /* the board as it is shown, whose spots may have been spread out */
    void (*caption)(struct Canvas *canvas, const char *text);
    void (*mark)(struct Canvas *canvas, const Mark *mark);
    /* A row of the table beside the board: a cell for each of the view's `table_headings`. The
     * first rows are the seats, in order, and start with their names. */
    void (*table_row)(struct Canvas *canvas, int team, bool faint, const char *const *cells);
    /* Something in this step that belongs in the game's summary, and is marked on the slider. */
    void (*moment)(struct Canvas *canvas, int team, const char *text);
} Canvas;
