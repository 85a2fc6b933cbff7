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

/* For each feature: the start of its parameters' names, and where it holds in both languages. */
#define ID_IF_PLAIN "if_plain."
#define EN_IF_PLAIN "Town has no abilities"
#define ES_IF_PLAIN "el Pueblo no tiene habilidades"
#define ID_IF_OPEN "if_open."
#define EN_IF_OPEN "the list leaves Town's abilities in doubt"
#define ES_IF_OPEN "la lista deja en duda las habilidades del Pueblo"
#define ID_IF_GUARDED "if_guarded."
#define EN_IF_GUARDED "Town has two protectors"
#define ES_IF_GUARDED "el Pueblo tiene dos protectores"
#define ID_IF_SPLIT "if_split."
#define EN_IF_SPLIT "the liars are not one team"
#define ES_IF_SPLIT "los mentirosos no son un solo equipo"
#define ID_IF_WILLS "if_wills."
#define EN_IF_WILLS "there are wills"
#define ES_IF_WILLS "hay testamentos"
#define ID_IF_TRIALS "if_trials."
#define EN_IF_TRIALS "there are trials"
#define ES_IF_TRIALS "hay juicios"
#define ID_IF_LIAR "if_liar."
#define EN_IF_LIAR "the bot's own role lies"
#define ES_IF_LIAR "el rol del propio bot miente"

static const Option parameters[] = {
#define SHARE(...) ROW(OPTION_PERCENT, PERCENT, __VA_ARGS__)
#define WEIGHT(...) ROW(OPTION_HUNDREDTHS, 1, __VA_ARGS__)
#define COUNT(...) ROW(OPTION_WHOLE, 1, __VA_ARGS__)
#include "bots/mafia/parameters.def"
#define LEANING(feature, field, name)                                                              \
    {ID_##feature name,                                                                            \
     OPTION_HUNDREDTHS,                                                                            \
     offsetof(MafiaTemper, feature##_##field),                                                     \
     0,                                                                                            \
     -900,                                                                                         \
     900,                                                                                          \
     .help = {"How far " name " rises where " EN_##feature,                                        \
              "Cuánto sube " name " si " ES_##feature},                                            \
     .step = 40,                                                                                   \
     .spans_setups = true},
#include "bots/mafia/leanings.def"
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
     "{noise: 40%, adapting: 0%, shooting: 50%, reads: 0%, claiming: 25%, "
     "vote: {straying: 12%, skipping: 0%, jester_cost: 0%, wariness: 100%, blocking: 50%, "
     "patience: 0}, "
     "evidence: {dissent: 0, false_hit: 25%, unanswered: 0, spared: 0%}, "
     "cover: {contest: 50%, own_group: 100%, care: 0%}, claim: {first_pressure: 0, leading: 9, "
     "delay: 0%}, "
     "night: {kill_focus: 70%, guard_focus: 70%, probe_focus: 50%, hold_focus: 70%, "
     "protection_fear: 0, guard_fear: 0, lone_fear: 0, rival_fear: 0, self_fear: 0, "
     "guessing: 100%, witness_fear: 0, crowding: 0, thorns_fear: 1, jail_fear: 0}}",
     {"First-time players: credulous and noisy, and they read nobody",
      "Principiantes: crédulos y erráticos, y no intuyen nada"}},
    {{"standard", "standard", "estándar"},
     "{vote: {wariness: 50%, dread: 85%}, if_liar.vote.dread: 0}",
     {"Regular players: they deduce, claim, lie and read each other",
      "Jugadores habituales: deducen, declaran, mienten y se intuyen"}},
    {{"expert", "expert", "experto"},
     "{noise: 0%}",
     {"The best play that we can find: no hunches, and more care over a Jester",
      "El mejor juego que conocemos: sin corazonadas, y con más cuidado ante un Bufón"}},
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
