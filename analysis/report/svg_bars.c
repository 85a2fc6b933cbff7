/* Charts that have a line of the page for each row. */
#include "analysis/report/svg.h"

#include <math.h>

#include "analysis/report/board.h"
#include "analysis/report/markup.h"

enum { MOST_STEPS = 5, ROWS_UNDER_ONE_AXIS = 20, ROOM_ON_A_PHONE = 270 };

static void add_axis(Text *out, Scale scale, Unit unit, Wording words) {
    int steps = scale_steps(scale), stride = 1;
    double widest = 0;
    for (int i = 0; i <= steps; i++)
        widest = fmax(widest, svg_text_width(figure_exact(words, unit, scale_tick(scale, i))));
    while (stride < steps && widest + 4 > (double)ROOM_ON_A_PHONE * stride / steps) stride++;
    text_add(out, "<div class=\"row axis\"><svg aria-hidden=\"true\">");
    for (int i = 0; i <= steps; i += stride) {
        const char *place = arena_format(words.arena, "x=\"%.4g%%\" y=\"15\"", 100.0 * i / steps);
        markup_element(out, "text", place, figure_exact(words, unit, scale_tick(scale, i)));
    }
    text_add(out, "</svg></div>\n");
}

static void add_upright(Text *out, const char *class, double percent) {
    text_format(out, "<line class=\"%s\" x1=\"%.4g%%\" x2=\"%.4g%%\" y2=\"100%%\"/>", class,
                percent, percent);
}

static void open_span(Text *out, const char *class, Scale scale, double from, double to) {
    double left = scale_percent(scale, fmin(from, to)),
           right = scale_percent(scale, fmax(from, to));
    text_format(out, "<rect class=\"%s\" x=\"%.4g%%\" width=\"%.4g%%\" ", class, left,
                right - left);
}

static void open_row(Text *out, const Series *row, const char *class, Scale scale) {
    text_format(out, "<div class=\"row %s\">", class);
    markup_element(out, "span", "class=\"name\"", row->label);
    text_add(out, "<svg aria-hidden=\"true\">");
    for (int i = 0, steps = scale_steps(scale); i <= steps; i++)
        add_upright(out, scale_tick(scale, i) == 0 ? "zero" : "grid", 100.0 * i / steps);
    if (!row->band.set) return;
    open_span(out, "band", scale, row->band.min, row->band.max);
    text_add(out, "y=\"1\" height=\"26\"/>");
}

static void add_estimate(Text *out, Estimate estimate, Scale scale) {
    if (!estimate.known) return;
    double low = scale_percent(scale, estimate.low), high = scale_percent(scale, estimate.high);
    open_span(out, "bar", scale, 0, estimate.value);
    text_add(out, "y=\"7\" height=\"14\"/>");
    if (estimate.high <= estimate.low) return;
    text_format(out,
                "<line class=\"whisker\" x1=\"%.4g%%\" x2=\"%.4g%%\" y1=\"14\" y2=\"14\"/>"
                "<circle class=\"dot\" cx=\"%.4g%%\" cy=\"14\" r=\"3.5\"/>",
                low, high, scale_percent(scale, estimate.value));
}

static void close_row(Text *out, const char *value, const char *range) {
    text_add(out, "</svg><span class=\"value\">");
    markup_element(out, "b", "", value);
    text_add(out, " ");
    markup_element(out, "small", "", range);
    text_add(out, "</span></div>\n");
}

void svg_bars(Text *out, const Chart *chart, Wording words) {
    Scale scale = scale_of_chart(chart, true, MOST_STEPS);
    if (chart->team_count > 1) svg_legend(out, chart->teams, chart->team_count, false);
    text_add(out, "<div class=\"rows\">\n");
    if (chart->row_count > ROWS_UNDER_ONE_AXIS) add_axis(out, scale, chart->unit, words);
    for (int row = 0; row < chart->row_count; row++) {
        const Point *point = chart_point(chart, row, 0);
        const char *class = svg_tone_class(point->tone);
        if (chart->teams)
            class = arena_format(words.arena, "%s sided %s", class,
                                 board_team_class(chart->rows[row].colour));
        open_row(out, &chart->rows[row], class, scale);
        add_estimate(out, point->figure.estimate, scale);
        close_row(out, figure_value(words, point->figure), figure_range(words, point->figure));
    }
    add_axis(out, scale, chart->unit, words);
    text_add(out, "</div>");
}

static double row_sum(const Chart *chart, int row) {
    double sum = 0;
    for (int column = 0; column < chart->column_count; column++)
        sum += chart_point(chart, row, column)->figure.estimate.value;
    return sum;
}

/* Returns the column of the largest part. */
static int add_parts(Text *out, const Chart *chart, int row, Scale scale, Wording words) {
    double reached = 0;
    int largest = 0;
    for (int column = 0; column < chart->column_count; column++) {
        double value = chart_point(chart, row, column)->figure.estimate.value;
        if (value <= 0) continue;
        if (value > chart_point(chart, row, largest)->figure.estimate.value) largest = column;
        const char *colour = board_team_class(chart->columns[column].colour);
        open_span(out, arena_format(words.arena, "part %s", colour), scale, reached,
                  reached + value);
        text_add(out, "y=\"5\" height=\"18\">");
        markup_element(out, "title", "", svg_point_title(chart, row, column, words));
        text_add(out, "</rect>");
        reached += value;
    }
    return largest;
}

/* Each row names its largest part, so that the chart does not rest on colour alone. */
void svg_stacks(Text *out, const Chart *chart, Wording words) {
    double longest = 0;
    for (int row = 0; row < chart->row_count; row++) longest = fmax(longest, row_sum(chart, row));
    Scale scale = scale_between(0, longest, MOST_STEPS);
    svg_legend(out, chart->columns, chart->column_count, false);
    text_add(out, "<div class=\"rows\">\n");
    for (int row = 0; row < chart->row_count; row++) {
        open_row(out, &chart->rows[row], "", scale);
        int largest = add_parts(out, chart, row, scale, words);
        close_row(out, figure_value(words, chart_point(chart, row, largest)->figure),
                  SAY(words, SAY_LARGEST_PART, {"name", chart->columns[largest].label}));
    }
    add_axis(out, scale, chart->unit, words);
    text_add(out, "</div>");
}
