/* A game's picture as SVG, styled by markup_theme. Between board_open() and "</svg>", draw in this
 * order: spots, strokes, labels, marks. */
#pragma once

#include "core/picture.h"

enum { TEAM_COLOURS = 8 };

/* The CSS class that sets --team to a team's colour: team0 to team7, or no-team. */
const char *board_team_class(int team);

/* Adds the <svg> tag, and the sea that lies under a map. `description` is read out to those who
 * cannot see it. */
void board_open(Text *out, const Picture *picture, const char *description);

/* The blocks, the strokes and the places where things start. */
void board_strokes(Text *out, const Picture *picture, Language language);

/* A list that says what those blocks and places are; nothing if there are none. */
void board_fixture_key(Text *out, const Picture *picture, Language language);

/* One spot, as region.h shapes it. `attributes` is added as it is, and may be empty; `title` is
 * escaped. To tint a spot, give it style="--team:var(--team3);--tint:60%". */
void board_spot(Text *out, const Picture *picture, int spot, const char *attributes,
                const char *title);

/* A spot's name with `figure` under it. Tiles have no label. */
void board_label(Text *out, const Picture *picture, int spot, Language language,
                 const char *figure);
