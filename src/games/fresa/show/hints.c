/* What explains a game of Fresa: lives lost and Fresas killed, and how soon. */
#include "games/fresa/show/show.h"

enum { OPENING_TICKS = 10 * FRESA_TICKS_PER_SECOND };

static const Phrase life_lost = {"a life is lost to {what}", "se pierde una vida por {what}"};
static const Phrase fresa_dies = {"a Fresa dies", "muere una Fresa"};

static const Name setup_keys[] = {
    {"level", "Level", "Nivel"},
    {"fresas", "Fresas", "Fresas"},
    {"lives", "Lives", "Vidas"},
    {"player", "Player", "Jugador"},
    {"drawn", "as the level draws them", "las que dibuja el nivel"},
    {"none", "none", "ninguno"},
};

static bool note_losses(const Plan *plan, const void *record, Happenings *happenings) {
    (void)plan;
    const FresaStep *step = record;
    const FresaState *state = step->after;
    if (state->tick && state->hit.tick == state->tick)
        happenings_add(happenings, &life_lost, NULL, &fresa_cause_names[state->hit.cause]);
    for (int dead = bits_count(step->before.living & ~state->living); dead; dead--)
        happenings_add(happenings, &fresa_dies, NULL, NULL);
    return state->tick <= OPENING_TICKS;
}

const GameHints fresa_hints = {
    .note = note_losses,
    .opening = {"in the first ten seconds", "en los diez primeros segundos"},
    .deals = true,
    .setup_keys = TABLE_OF(setup_keys),
    .quick_games = 4000,
};
