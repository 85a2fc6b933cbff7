/* The stored form of a layout. Its keys and words are part of the results format. */
#include "store/shape.h"

#define PLAIN(Type, member, type)                                                                  \
    { #member, type, offsetof(Type, member) }
#define INT(Type, member) PLAIN(Type, member, SHAPE_INT)
#define NESTED(Type, member, shape)                                                                \
    { #member, SHAPE_STRUCT, offsetof(Type, member), &(shape) }
#define LIST(Type, member, count, shape)                                                           \
    { #member, SHAPE_ARRAY, offsetof(Type, member), &(shape), offsetof(Type, count) }
// NOLINTBEGIN(bugprone-macro-parentheses)
#define NAMES(Type, member)                                                                        \
    { #member, SHAPE_ARRAY, offsetof(Type, member.items), &name, offsetof(Type, member.count) }
// NOLINTEND(bugprone-macro-parentheses)
#define WORD(Type, member, list)                                                                   \
    { #member, SHAPE_ENUM, offsetof(Type, member), .words = (list) }

static const char *const tally_kinds[] = {"count", "histogram", "curve", "matrix", "map", NULL};
static const char *const tally_values[] = {"per_game", "share", "remaining", "rate", "mean", NULL};
static const char *const spot_kinds[] = {"land", "city", "water", "tile", NULL};
static const char *const rule_kinds[] = {"play", "smell", NULL};

static const Shape phrase = {sizeof(Phrase),
                             {PLAIN(Phrase, en, SHAPE_TEXT), PLAIN(Phrase, es, SHAPE_TEXT)}};

static const Shape name = {sizeof(Name),
                           {PLAIN(Name, id, SHAPE_ID), PLAIN(Name, en, SHAPE_TEXT),
                            PLAIN(Name, es, SHAPE_TEXT), PLAIN(Name, aliases, SHAPE_TEXT)}};

static const Shape column = {sizeof(Column),
                             {PLAIN(Column, name, SHAPE_ID), NAMES(Column, values),
                              INT(Column, min), INT(Column, max), NESTED(Column, help, phrase)}};

static const Shape metric = {
    sizeof(Metric),
    {NESTED(Metric, name, name), INT(Metric, column), INT(Metric, over), INT(Metric, multiplier),
     INT(Metric, divisor), PLAIN(Metric, is_rate, SHAPE_BOOL), INT(Metric, bins),
     INT(Metric, bin_width), NESTED(Metric, unit, phrase), NESTED(Metric, help, phrase)}};

static const Shape axis = {sizeof(Axis),
                           {NESTED(Axis, title, phrase), INT(Axis, count),
                            LIST(Axis, names, count, name), INT(Axis, first), INT(Axis, step)}};

static const Shape tally = {sizeof(Tally),
                            {NESTED(Tally, name, name), WORD(Tally, kind, tally_kinds),
                             WORD(Tally, value, tally_values), NESTED(Tally, rows, axis),
                             NESTED(Tally, columns, axis), NESTED(Tally, help, phrase)}};

static const Shape spot = {sizeof(Spot),
                           {NESTED(Spot, name, name), WORD(Spot, kind, spot_kinds), INT(Spot, x),
                            INT(Spot, y), INT(Spot, width), INT(Spot, height)}};

static const Shape stroke = {sizeof(Stroke),
                             {INT(Stroke, x1), INT(Stroke, y1), INT(Stroke, x2), INT(Stroke, y2),
                              PLAIN(Stroke, solid, SHAPE_BOOL)}};

static const Shape picture = {sizeof(Picture),
                              {INT(Picture, width), INT(Picture, height),
                               LIST(Picture, spots, spot_count, spot),
                               LIST(Picture, strokes, stroke_count, stroke)}};

static const Shape rule = {
    sizeof(Rule),
    {PLAIN(Rule, id, SHAPE_ID), NESTED(Rule, text, phrase), WORD(Rule, kind, rule_kinds)}};

const Shape rules_shape = {sizeof(Rules), {LIST(Rules, items, count, rule)}};

const Shape layout_shape = {
    sizeof(Layout),
    {NAMES(Layout, outcomes), NAMES(Layout, roles), PLAIN(Layout, possible_outcomes, SHAPE_MASK),
     PLAIN(Layout, possible_roles, SHAPE_MASK), NAMES(Layout, teams), INT(Layout, seat_count),
     LIST(Layout, columns, column_count, column),
     LIST(Layout, seat_columns, seat_column_count, column),
     LIST(Layout, metrics, metric_count, metric), LIST(Layout, tallies, tally_count, tally),
     NESTED(Layout, picture, picture)}};
