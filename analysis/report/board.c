#include "analysis/report/board.h"

#include <math.h>
#include <string.h>

#include "analysis/report/markup.h"
#include "analysis/report/region.h"

/* In two-thousandths of the picture's width. */
enum { LARGEST_TYPE = 28, SMALLEST_TYPE = 16 };

/* In ems. */
#define LETTER_HEIGHT 0.75

const char *board_team_class(int team) {
    static const char *const classes[TEAM_COLOURS] = {"team0", "team1", "team2", "team3",
                                                      "team4", "team5", "team6", "team7"};
    return team < 0 ? "no-team" : classes[team % TEAM_COLOURS];
}

void board_open(Text *out, const Picture *picture, const char *description) {
    text_format(out, "<svg class=\"board\" viewBox=\"0 0 %d %d\" role=\"img\" aria-label=\"",
                picture->width, picture->height);
    markup_add(out, description);
    text_add(out, "\">\n");
    bool has_water = false;
    for (int i = 0; i < picture->spot_count; i++) has_water |= picture->spots[i].kind == SPOT_WATER;
    if (has_water) text_add(out, "<rect class=\"sea\" width=\"100%\" height=\"100%\"/>\n");
}

static const char *fixture_class(const Fixture *fixture) {
    return fixture->kind == FIXTURE_BLOCK ? "block" : "place";
}

static void add_fixtures(Text *out, const Picture *picture, FixtureKind kind, Language language) {
    for (int i = 0; i < picture->fixture_count; i++) {
        const Fixture *fixture = &picture->fixtures[i];
        if (fixture->kind != kind) continue;
        text_format(out, "<rect class=\"%s %s\" x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\">",
                    fixture_class(fixture), board_team_class(fixture->team), fixture->x, fixture->y,
                    fixture->width, fixture->height);
        markup_element(out, "title", "", name_in(&fixture->name, language));
        text_add(out, "</rect>\n");
    }
}

/* Fixtures of one name lie together. */
void board_fixture_key(Text *out, const Picture *picture, Language language) {
    const Fixture *last = NULL;
    for (int i = 0; i < picture->fixture_count; i++) {
        const Fixture *fixture = &picture->fixtures[i];
        if (fixture->kind == FIXTURE_LANE || (last && strcmp(last->name.id, fixture->name.id) == 0))
            continue;
        text_format(
            out,
            "%s<li><svg width=\"14\" height=\"14\" aria-hidden=\"true\"><rect class=\"%s %s\" "
            "x=\"1\" y=\"1\" width=\"12\" height=\"12\"/></svg>",
            last ? "" : "<ul class=\"legend\">", fixture_class(fixture),
            board_team_class(fixture->team));
        markup_add(out, name_in(&fixture->name, language));
        text_add(out, "</li>");
        last = fixture;
    }
    if (last) text_add(out, "</ul>\n");
}

void board_strokes(Text *out, const Picture *picture, Language language) {
    add_fixtures(out, picture, FIXTURE_BLOCK, language);
    for (int i = 0; i < picture->stroke_count; i++) {
        const Stroke *stroke = &picture->strokes[i];
        text_format(out, "<line class=\"%s\" x1=\"%d\" y1=\"%d\" x2=\"%d\" y2=\"%d\"/>\n",
                    stroke->solid ? "wall" : "link", stroke->x1, stroke->y1, stroke->x2,
                    stroke->y2);
    }
    add_fixtures(out, picture, FIXTURE_PLACE, language);
}

void board_spot(Text *out, const Picture *picture, int spot, const char *attributes,
                const char *title) {
    static const char *const kinds[] = {
        [SPOT_LAND] = "land", [SPOT_CITY] = "city", [SPOT_WATER] = "water", [SPOT_TILE] = "tile"};
    Region region = region_of(picture, spot);
    text_format(out, "<polygon class=\"spot %s\" points=\"", kinds[picture->spots[spot].kind]);
    for (int i = 0; i < region.count; i++)
        text_format(out, "%s%.0f,%.0f", i ? " " : "", region.corners[i].x, region.corners[i].y);
    text_format(out, "\" %s>", attributes);
    if (*title) markup_element(out, "title", "", title);
    text_add(out, "</polygon>\n");
}

/* A line of type inside a region. */
typedef struct Line {
    double x, middle, size, room;
} Line;

static Line line_at(const Region *region, const Spot *spot, double middle, double size,
                    const char *text) {
    Stretch free =
        region_across(region, middle - size * LETTER_HEIGHT / 2, middle + size * LETTER_HEIGHT / 2);
    double half = svg_text_width(text) * size / SVG_TEXT_SIZE / 2;
    double x = free.to - free.from > 2 * half
                   ? fmin(free.to - half, fmax(free.from + half, spot->x))
                   : (free.from + free.to) / 2;
    return (Line){x, middle, size, free.to - free.from};
}

static bool fits(Line line, const char *text) {
    return svg_text_width(text) * line.size / SVG_TEXT_SIZE <= line.room;
}

/* What the smallest type cannot fit is cut short, so that a label never leaves its own ground. */
static void add_line(Text *out, const char *class, Line line, const char *text) {
    if (!(line.room > 0)) return;
    Text shown = {0};
    text_add(&shown, text);
    for (size_t end = shown.length; end > 0 && !fits(line, text_string(&shown));) {
        do end--;
        while (end > 0 && (text[end] & 0xc0) == 0x80);
        text_clear(&shown);
        text_format(&shown, "%.*s%s", (int)end, text, end ? "." : "");
    }
    text_format(out, "<text class=\"label %s\" x=\"%.1f\" y=\"%.1f\" font-size=\"%.1f\">", class,
                line.x, line.middle + line.size * 0.35, line.size);
    markup_add(out, text_string(&shown));
    text_add(out, "</text>\n");
    text_free(&shown);
}

void board_label(Text *out, const Picture *picture, int spot, Language language,
                 const char *figure) {
    const Spot *place = &picture->spots[spot];
    if (place->kind == SPOT_TILE) return;
    Region region = region_of(picture, spot);
    const char *name = name_in(&place->name, language);
    Line upper = {0}, lower = {0};
    for (int step = LARGEST_TYPE; step >= SMALLEST_TYPE; step--) {
        double size = step * picture->width / 2000.0;
        double middle = *figure ? place->y - size * 0.55 : place->y;
        upper = line_at(&region, place, middle, size, name);
        lower = line_at(&region, place, middle + size * 1.1, size, figure);
        if (fits(upper, name) && (!*figure || fits(lower, figure))) break;
    }
    add_line(out,
             place->kind == SPOT_CITY    ? "city"
             : place->kind == SPOT_WATER ? "water"
                                         : "land",
             upper, name);
    if (*figure && fits(lower, figure)) add_line(out, "figure", lower, figure);
}
