#include "analysis/report/board.h"

#include <math.h>
#include <stdio.h>

#include "analysis/report/markup.h"

/* In ems: a generous mean for a sans-serif letter. */
#define LETTER_WIDTH 0.58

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
}

void board_strokes(Text *out, const Picture *picture) {
    for (int i = 0; i < picture->stroke_count; i++) {
        const Stroke *stroke = &picture->strokes[i];
        text_format(out, "<line class=\"%s\" x1=\"%d\" y1=\"%d\" x2=\"%d\" y2=\"%d\"/>\n",
                    stroke->solid ? "wall" : "link", stroke->x1, stroke->y1, stroke->x2,
                    stroke->y2);
    }
}

void board_spot(Text *out, const Spot *spot, const char *attributes, const char *title) {
    static const char *const kinds[] = {
        [SPOT_LAND] = "land", [SPOT_CITY] = "city", [SPOT_WATER] = "water", [SPOT_TILE] = "tile"};
    bool is_tile = spot->kind == SPOT_TILE;
    double left = is_tile ? spot->x : spot->x - spot->width / 2.0;
    double top = is_tile ? spot->y : spot->y - spot->height / 2.0;
    text_format(
        out, "<rect class=\"spot %s\" x=\"%g\" y=\"%g\" width=\"%d\" height=\"%d\" rx=\"%g\" %s>",
        kinds[spot->kind], left, top, spot->width, spot->height,
        is_tile ? 0 : fmin(spot->width, spot->height) * 0.4, attributes);
    if (*title) markup_element(out, "title", "", title);
    text_add(out, "</rect>\n");
}

static int letter_count(const char *text) {
    int count = 0;
    for (; *text; text++) count += (*text & 0xc0) != 0x80;
    return count;
}

/* The type shrinks until the text fits its spot, so labels collide only where spots do. */
static void add_fitted(Text *out, const Spot *spot, double rise, const char *text) {
    double size = fmin(spot->height * 0.3, spot->width / (LETTER_WIDTH * (letter_count(text) + 1)));
    text_format(out, "<text class=\"label\" x=\"%d\" y=\"%.1f\" font-size=\"%.1f\">", spot->x,
                spot->y - rise * spot->height + size * 0.35, size);
    markup_add(out, text);
    text_add(out, "</text>\n");
}

void board_label(Text *out, const Spot *spot, Language language, const char *figure) {
    if (spot->kind == SPOT_TILE) return;
    add_fitted(out, spot, figure ? 0.19 : 0, name_in(&spot->name, language));
    if (figure) add_fitted(out, spot, -0.21, figure);
}

void board_draw(Text *out, const Picture *picture, Language language) {
    board_strokes(out, picture);
    for (int i = 0; i < picture->spot_count; i++) {
        const Spot *spot = &picture->spots[i];
        char attributes[32];
        snprintf(attributes, sizeof attributes, "data-spot=\"%d\"", i);
        board_spot(out, spot, attributes,
                   spot->kind == SPOT_TILE ? "" : name_in(&spot->name, language));
    }
    for (int i = 0; i < picture->spot_count; i++)
        board_label(out, &picture->spots[i], language, NULL);
}
