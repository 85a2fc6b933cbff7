/* The Mafia bots as the registry takes them: their parameters, levels and policy. */
#include "bots/mafia/policy.h"

#define SHARE(field, fallback, most, ...)                                                          \
    {                                                                                              \
#field, OPTION_PERCENT, offsetof(MafiaTemper, field), (fallback)*PERCENT, 0,               \
            (most)*PERCENT, .step = 10 * PERCENT,                                                  \
                            .help = {                                                              \
                                __VA_ARGS__ }                                                      \
    }

static const Option parameters[] = {
    SHARE(noise, 15, 100, "How far hunches pull a bot from the evidence",
          "Cuánto apartan las corazonadas a un bot de las pruebas"),
    SHARE(trust, 100, 200, "The weight of what others report and accuse",
          "El peso de lo que otros cuentan y acusan"),
    SHARE(claiming, 50, 100, "How early a bot tells its role unasked",
          "Lo pronto que un bot dice su rol sin que se lo pidan"),
    SHARE(lying, 50, 100, "How readily a liar fakes a hit or contests a claim",
          "La facilidad con que un mentiroso finge un hallazgo o disputa un rol"),
    SHARE(shooting, 20, 100, "The risk of killing an innocent that a Town killer accepts",
          "El riesgo de matar a un inocente que acepta un asesino del Pueblo"),
    {"idle", OPTION_FLAG, offsetof(MafiaTemper, idle), 0, 0, 1,
     .help = {"Leaves the role's ability unused", "Deja sin usar la habilidad del rol"}, .step = 1},
};

static const Preset levels[LEVEL_COUNT] = {
    {{"lottery", "lottery", "lotería"},
     "{}",
     {"Lynches one shared random pick; its odds are known exactly",
      "Lincha a un elegido común al azar; sus probabilidades se conocen con exactitud"}},
    {{"random", "random", "aleatorio"},
     "{}",
     {"Makes any legal move or claim", "Hace cualquier jugada o declaración legal"}},
    {{"novice", "novice", "novato"},
     "{noise: 40%, shooting: 50%}",
     {"Reads reports and wills, trusts the first claim, and often follows a hunch",
      "Lee informes y testamentos, cree al primero que declara y sigue muchas corazonadas"}},
    {{"standard", "standard", "estándar"},
     "{}",
     {"Deduces from the role list, weighs each speaker, claims and lies",
      "Deduce de la lista de roles, sopesa a cada hablante, declara y miente"}},
    {{"expert", "expert", "experto"},
     "{noise: 10%, claiming: 75%}",
     {"Also matches all claims to the slots and weighs whole teams",
      "Además encaja todas las declaraciones en las plazas y sopesa equipos enteros"}},
};

static const MafiaBots bots = {mafia_bots_prepare};

extern const BotKit mafia_bots;
const BotKit mafia_bots = {
    .parameters = {parameters, COUNT_OF(parameters), sizeof(MafiaTemper), TABLE_OF(levels)},
    .default_level = LEVEL_STANDARD,
    .first_skilled_level = LEVEL_NOVICE,
    .policy = &bots,
};
