/* The Mafia bots as the registry takes them: their parameters, levels and policy. */
#include "bots/mafia/levels.h"

static const char fitted_weights[] = {
#include "bots/mafia/data/weights.yaml.inc"
};

#define ROW(type, unit, field, name, fallback, least, most, change, en, es)                        \
    {name,                                                                                         \
     type,                                                                                         \
     offsetof(MafiaTemper, field),                                                                 \
     (int64_t)(fallback) * (unit),                                                                 \
     (least) * (unit),                                                                             \
     (most) * (unit),                                                                              \
     .help = {en, es},                                                                             \
     .step = (change) * (unit)},

static const Option parameters[] = {
#define SHARE(...) ROW(OPTION_PERCENT, PERCENT, __VA_ARGS__)
#define WEIGHT(...) ROW(OPTION_HUNDREDTHS, 1, __VA_ARGS__)
#define COUNT(...) ROW(OPTION_WHOLE, 1, __VA_ARGS__)
#include "bots/mafia/parameters.def"
    {"idle", OPTION_FLAG, offsetof(MafiaTemper, idle), 0, 0, 1,
     .help = {"Leaves the role's ability unused", "Deja sin usar la habilidad del rol"}, .step = 1},
};

static const Preset levels[LEVEL_COUNT] = {
    {{"lottery", "lottery", "lotería"},
     "{noise: 0%, reads: 0%, vote: {skipping: 0%}, evidence: {dissent: 0, silence: 0}}",
     {"Lynches one shared random pick; its odds are known exactly",
      "Lincha a un elegido común al azar; sus probabilidades se conocen con exactitud"}},
    {{"random", "random", "aleatorio"},
     "{reads: 0%}",
     {"Makes any legal move or claim", "Hace cualquier jugada o declaración legal"}},
    {{"novice", "novice", "novato"},
     "{noise: 40%, shooting: 50%, reads: 0%, claiming: 25%, "
     "vote: {straying: 12%, skipping: 0%, jester_cost: 0%, blocking: 50%, patience: 0}, "
     "evidence: {dissent: 0, false_hit: -4.5, last_false_hit: -4.5, unanswered: 0, spared: 0%}, "
     "cover: {contest: 50%, own_group: 100%, care: 0%}, claim: {first_pressure: 0, leading: 9}, "
     "night: {kill_focus: 70%, guard_focus: 70%, probe_focus: 50%, hold_focus: 70%, "
     "protection_fear: 0, witness_fear: 0, crowding: 0, thorns_fear: 1, jail_fear: 0}}",
     {"First-time players: credulous and noisy, and they read nobody",
      "Principiantes: crédulos y erráticos, y no intuyen nada"}},
    {{"standard", "standard", "estándar"},
     "{claim: {first_pressure: 0}}",
     {"Regular players: they deduce, claim, lie and read each other",
      "Jugadores habituales: deducen, declaran, mienten y se intuyen"}},
    {{"expert", "expert", "experto"},
     "{noise: 0%, lying: 20%}",
     {"The best play that we can find: no hunches, earlier claims and fewer bluffs",
      "El mejor juego que conocemos: sin corazonadas, con declaraciones más tempranas y menos "
      "faroles"}},
};

static const MafiaBots bots = {mafia_bots_prepare};

extern const BotKit mafia_bots;
const BotKit mafia_bots = {
    .parameters = {parameters, COUNT_OF(parameters), sizeof(MafiaTemper), TABLE_OF(levels),
                   .defaults = fitted_weights},
    .default_level = LEVEL_STANDARD,
    .first_skilled_level = LEVEL_NOVICE,
    .policy = &bots,
};
