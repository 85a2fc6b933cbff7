/* What explains a game of Machiavelli: who takes which city, and who falls. */
#include "games/machiavelli/show/show.h"

static const Phrase falls = {"{who} is eliminated", "{who} queda fuera"};
static const Phrase takes = {"{who} takes {what}", "{who} toma {what}"};

static const Name setup_keys[] = {
    {"map", "Map", "Mapa"},
    {"scenario", "Scenario", "Escenario"},
    {"ducats", "Ducats", "Ducados"},
    {"homes", "Home provinces", "Provincias natales"},
    {"units", "Units", "Unidades"},
    {"allies", "Allies", "Aliados"},
    {"openings", "Openings", "Aperturas"},
    {"army", "army", "ejército"},
    {"fleet", "fleet", "flota"},
    {"garrison", "garrison", "guarnición"},
};

static bool note_conquests(const Plan *plan, const void *step, Happenings *happenings) {
    (void)plan;
    const Turn *turn = step;
    const Map *map = turn->map;
    FOR_EACH_BIT (power, turn->before.alive & ~turn->board.alive)
        happenings_add(happenings, &falls, &map->powers.items[power], NULL);
    FOR_EACH_PROVINCE (city, map->cities) {
        int owner = turn->board.owner[city];
        if (owner != turn->before.owner[city] && owner != NO_POWER)
            happenings_add(happenings, &takes, &map->powers.items[owner],
                           &map->provinces.items[city]);
    }
    return turn->board.turn <= 2 * SEASONS;
}

const GameHints mach_hints = {
    .note = note_conquests,
    .opening = {"in the first six turns", "en los seis primeros turnos"},
    .exit_column = "eliminated",
    .setup_keys = TABLE_OF(setup_keys),
    .quick_games = 1000,
};
