/* Charts that shade: heat maps, and tallies on the spots or the lanes of the game's board. */
#include "analysis/report/svg.h"

#include <float.h>
#include <math.h>
#include <string.h>

#include "analysis/report/board.h"
#include "analysis/report/markup.h"

enum {
    DEEPEST_TINT = 62, /* percent: the figures stay readable on it */
    WIDEST_LABEL = 230,
    PAGE_WIDTH = 920,
    WIDEST_ON_A_PHONE = 430, /* a wider chart is shrunk too far to be read */
    BARE_CELL = 17,
    FIGURED_ROW = 28,
    PAD = 8,
    TITLE_LINE = 20,
};

/* A figure under this part of the greatest would only crowd a map. */
#define LEAST_LABELLED 0.02

typedef struct Grid {
    const Chart *chart;
    Wording words;
    double left, top, cell_width, cell_height;
    bool figured; /* there is room for the figures in the cells */
    bool upright; /* the columns' labels are turned on end */
} Grid;

/* Only a phone shows it, where a wide picture is shrunk to fit until it has the focus. */
static void add_hint(Text *out, Wording words) {
    markup_element(out, "p", "class=\"note hint\"", WORD(words, SAY_TAP_TO_ENLARGE));
}

/* The cells' titles and the table carry the whole name. */
static const char *shortened(const char *label, Wording words) {
    if (svg_text_width(label) <= WIDEST_LABEL) return label;
    char *start = arena_copy_text(words.arena, label, strnlen(label, WIDEST_LABEL));
    for (size_t end = strlen(start); end > 0 && svg_text_width(start) > WIDEST_LABEL - 14;) {
        do end--;
        while (end > 0 && (start[end] & 0xc0) == 0x80);
        start[end] = '\0';
    }
    return arena_format(words.arena, "%s…", start);
}

static double widest_label(const Series *series, int count) {
    double widest = 0;
    for (int i = 0; i < count; i++) widest = fmax(widest, svg_text_width(series[i].label));
    return fmin(widest, WIDEST_LABEL);
}

static Grid grid_of(const Chart *chart, Wording words) {
    Grid grid = {chart, words, widest_label(chart->rows, chart->row_count) + PAD};
    double figure = 0, heading = widest_label(chart->columns, chart->column_count);
    for (int i = 0; i < chart->row_count * chart->column_count; i++)
        if (!chart->points[i].figure.unseen_in)
            figure = fmax(figure, svg_text_width(figure_value(words, chart->points[i].figure)));
    double room = (PAGE_WIDTH - grid.left) / chart->column_count;
    grid.figured = figure + PAD / 2.0 <= room;
    grid.upright = heading + PAD > room;
    grid.cell_width =
        fmax(BARE_CELL, fmin(room, fmax(figure + 4 * PAD, grid.upright ? 0 : heading + PAD)));
    grid.cell_height = grid.figured ? FIGURED_ROW : BARE_CELL;
    grid.top = grid.upright ? heading + PAD : TITLE_LINE;
    return grid;
}

static void add_grid_labels(Text *out, const Grid *grid) {
    Arena *arena = grid->words.arena;
    for (int row = 0; row < grid->chart->row_count; row++)
        markup_element(out, "text",
                       arena_format(arena, "class=\"level\" x=\"%.0f\" y=\"%.1f\"", grid->left - 6,
                                    grid->top + (row + 0.5) * grid->cell_height + 4),
                       shortened(grid->chart->rows[row].label, grid->words));
    for (int column = 0; column < grid->chart->column_count; column++) {
        double x = grid->left + (column + 0.5) * grid->cell_width, y = grid->top - 6;
        const char *place =
            grid->upright
                ? arena_format(arena,
                               "class=\"upright\" transform=\"translate(%.1f %.0f) rotate(-90)\"",
                               x + 4, y)
                : arena_format(arena, "x=\"%.1f\" y=\"%.0f\"", x, y);
        markup_element(out, "text", place,
                       shortened(grid->chart->columns[column].label, grid->words));
    }
}

static void add_heat_cell(Text *out, const Grid *grid, int row, int column) {
    const Point *point = chart_point(grid->chart, row, column);
    double x = grid->left + column * grid->cell_width, y = grid->top + row * grid->cell_height;
    if (!point->figure.estimate.known) return;
    text_format(out,
                "<rect class=\"cell%s%s\" x=\"%.1f\" y=\"%.0f\" width=\"%.1f\" height=\"%.0f\" "
                "style=\"--tint:%.0f%%\">",
                point->shade < 0 ? " below" : "", point->tone == TONE_GOOD ? " met" : "", x + 1,
                y + 1, grid->cell_width - 2, grid->cell_height - 2,
                fabs(point->shade) * DEEPEST_TINT);
    markup_element(out, "title", "", svg_point_title(grid->chart, row, column, grid->words));
    text_add(out, "</rect>");
    if (grid->figured && !point->figure.unseen_in)
        markup_element(out, "text",
                       arena_format(grid->words.arena, "class=\"inside\" x=\"%.1f\" y=\"%.0f\"",
                                    x + grid->cell_width / 2, y + grid->cell_height / 2 + 4),
                       figure_value(grid->words, point->figure));
    text_add(out, "\n");
}

void svg_heat(Text *out, const Chart *chart, Wording words) {
    Grid grid = grid_of(chart, words);
    double width = grid.left + chart->column_count * grid.cell_width + 1;
    double height = grid.top + chart->row_count * grid.cell_height + 1;
    if (*chart->row_title && *chart->column_title)
        markup_element(out, "p", "class=\"note\"",
                       SAY(words, SAY_GRID_AXES, {"rows", chart->row_title},
                           {"columns", chart->column_title}));
    if (width > WIDEST_ON_A_PHONE) add_hint(out, words);
    text_format(
        out,
        "<div class=\"scroll\" tabindex=\"0\"><svg class=\"heat\" viewBox=\"0 0 %.0f %.0f\" "
        "style=\"--width:%.0fpx\" role=\"img\"",
        width, height, width);
    svg_add_label(out, chart);
    add_grid_labels(out, &grid);
    for (int row = 0; row < chart->row_count; row++)
        for (int column = 0; column < chart->column_count; column++)
            add_heat_cell(out, &grid, row, column);
    text_add(out, "</svg></div>");
    bool has_blanks = false;
    for (int i = 0; i < chart->row_count * chart->column_count; i++)
        has_blanks |= chart->points[i].figure.unseen_in > 0;
    if (grid.figured && has_blanks)
        markup_element(out, "p", "class=\"note\"", WORD(words, SAY_HEAT_BLANKS));
}

static double value_at(const Chart *chart, int row, int column) {
    return chart_point(chart, row, column)->figure.estimate.value;
}

static int leading_column(const Chart *chart, int row) {
    int leading = 0;
    for (int column = 1; column < chart->column_count; column++)
        if (value_at(chart, row, column) > value_at(chart, row, leading)) leading = column;
    return leading;
}

/* Tiles are many and most are seldom hit, so a root keeps the faint ones in sight. */
static void add_map_spot(Text *out, const Chart *chart, int row, double greatest, Wording words) {
    int column = leading_column(chart, row);
    const Spot *spot = &chart->picture->spots[row];
    double share = greatest > 0 ? value_at(chart, row, column) / greatest : 0;
    bool is_tile = spot->kind == SPOT_TILE;
    if (is_tile && share <= 0) return;
    const char *colour = chart->column_count == 1 ? "var(--bad)"
                         : chart->columns[column].colour < 0
                             ? "var(--land)"
                             : arena_format(words.arena, "var(--%s)",
                                            board_team_class(chart->columns[column].colour));
    const char *style = arena_format(words.arena, "style=\"--team:%s;--tint:%.0f%%\"", colour,
                                     is_tile ? sqrt(share) * 100 : fmax(0, share) * DEEPEST_TINT);
    board_spot(out, chart->picture, row, style, svg_point_title(chart, row, column, words));
}

/* With several columns it starts with the leader's name, so as not to rest on colour alone. */
static const char *spot_figure(const Chart *chart, int row, double least, Wording words) {
    int column = leading_column(chart, row);
    Figure figure = chart_point(chart, row, column)->figure;
    if (!figure.estimate.known || figure.estimate.value < least) return "";
    if (figure.unit == UNIT_PERCENT && figure.estimate.value >= 0.01) /* whole percentages fit */
        figure.estimate.high = figure.estimate.low + 1;
    if (chart->column_count == 1) return figure_value(words, figure);
    const char *name = chart->columns[column].label;
    int length = 0;
    for (int letters = 0; name[length] && (letters < 3 || (name[length] & 0xc0) == 0x80); length++)
        letters += (name[length] & 0xc0) != 0x80;
    return arena_format(words.arena, "%.*s %s", length, name, figure_value(words, figure));
}

/* A room of tiles is shown no larger than fits a screen, whatever its shape. */
static void open_board(Text *out, const Chart *chart, Wording words) {
    const Picture *picture = chart->picture;
    board_fixture_key(out, picture, words.language);
    if (picture->spot_count && picture->spots[0].kind != SPOT_TILE) add_hint(out, words);
    text_format(out, "<div class=\"scroll map%s\" style=\"--aspect:%.3f\" tabindex=\"0\">",
                picture->spot_count && picture->spots[0].kind == SPOT_TILE ? " tiles" : "",
                picture->width / fmax(picture->height, 1));
    board_open(out, picture, svg_label(chart));
}

void svg_map(Text *out, const Chart *chart, Wording words) {
    const Picture *picture = chart->picture;
    Point *deepest = chart->points;
    for (int i = 0; i < chart->row_count * chart->column_count; i++)
        if (chart->points[i].figure.estimate.value > deepest->figure.estimate.value)
            deepest = &chart->points[i];
    double least = fmax(deepest->figure.estimate.value * LEAST_LABELLED, DBL_MIN);
    if (chart->column_count > 1) svg_legend(out, chart->columns, chart->column_count, false);
    open_board(out, chart, words);

    for (int row = 0; row < chart->row_count; row++)
        add_map_spot(out, chart, row, deepest->figure.estimate.value, words);
    if (picture->spots[0].kind == SPOT_TILE) board_strokes(out, picture, words.language);
    for (int row = 0; row < chart->row_count; row++)
        board_label(out, picture, row, words.language, spot_figure(chart, row, least, words));
    text_add(out, "</svg></div>");
    markup_element(out, "p", "class=\"note\"",
                   SAY(words, chart->column_count > 1 ? SAY_MAP_LEADERS : SAY_MAP_SHADES,
                       {"value", figure_value(words, deepest->figure)}));
}

static Figure greatest_in(const Chart *chart, int column) {
    int greatest = 0;
    for (int row = 1; row < chart->row_count; row++)
        if (value_at(chart, row, column) > value_at(chart, greatest, column)) greatest = row;
    return chart_point(chart, greatest, column)->figure;
}

/* A row's figure as a part of the column's greatest; 0 if there is no such column. */
static double share_of_greatest(const Chart *chart, int row, int column) {
    double greatest = column < chart->column_count ? greatest_in(chart, column).estimate.value : 0;
    return greatest > 0 ? value_at(chart, row, column) / greatest : 0;
}

static const Fixture *lane_of(const Chart *chart, int row) {
    return &chart->picture->fixtures[(int)chart->rows[row].position];
}

static void add_lane(Text *out, const Chart *chart, int row, Wording words) {
    enum { WIDEST_LANE = 9 };
    const Fixture *lane = lane_of(chart, row);
    text_format(
        out,
        "<path class=\"lane\" d=\"M%d %dl%d %d\" stroke-width=\"%.1f\" style=\"--tint:%.0f%%\">",
        lane->x, lane->y, lane->width, lane->height,
        fmax(1, WIDEST_LANE * share_of_greatest(chart, row, 0)),
        100 * sqrt(share_of_greatest(chart, row, 1)));
    markup_element(
        out, "title", "",
        arena_format(words.arena, "%s\n%s", svg_point_title(chart, row, 0, words),
                     chart->column_count > 1 ? svg_point_title(chart, row, 1, words) : ""));
    text_add(out, "</path>\n");
}

/* The rows come worst first. Those are drawn on top, and the first few carry their figure. Lanes
 * often cross at their middles, so it stands to one side. */
void svg_lanes(Text *out, const Chart *chart, Wording words) {
    enum { MOST_LABELLED = 5 };
    open_board(out, chart, words);
    board_strokes(out, chart->picture, words.language);
    for (int row = chart->row_count - 1; row >= 0; row--) add_lane(out, chart, row, words);
    for (int row = 0; row < chart->row_count && row < MOST_LABELLED; row++) {
        const Fixture *lane = lane_of(chart, row);
        if (share_of_greatest(chart, row, 1) < LEAST_LABELLED) continue;
        markup_element(out, "text",
                       arena_format(words.arena, "class=\"label harm\" x=\"%.0f\" y=\"%.0f\"",
                                    lane->x + 0.35 * lane->width,
                                    lane->y + 0.35 * lane->height + 4),
                       figure_value(words, chart_point(chart, row, 1)->figure));
    }
    text_add(out, "</svg></div>");
    const char *widths = SAY(words, SAY_LANE_WIDTHS, {"name", chart->columns[0].label},
                             {"value", figure_value(words, greatest_in(chart, 0))});
    const char *colours = chart->column_count > 1
                              ? SAY(words, SAY_LANE_COLOURS, {"name", chart->columns[1].label})
                              : "";
    markup_element(out, "p", "class=\"note\"", arena_format(words.arena, "%s %s", widths, colours));
}
