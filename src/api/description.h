/* What `describe` and `init` say of a game, from its tables. */
#pragma once

#include "core/game.h"
#include "input/tree.h"

/* Every game's name and summary. */
Tree *description_of_games(Language language, Arena *arena);

/* The game as `describe --json` prints it. Outcomes, metrics and columns are those of the default
 * set-up. Null after an error. */
Tree *description_of_game(const Game *game, Language language, Arena *arena, Errors *errors);

/* The values that an option takes: "0 to 9", "dawn, next_night, none". */
const char *description_of_values(const Option *option, Language language, Arena *arena);

/* Adds words to a line that has reached `column`, and ends it. Further lines start with `margin`.
 */
void description_wrap(Text *out, const char *words, int column, const char *margin);

/* How many characters the text has. */
int description_width(const char *text);
