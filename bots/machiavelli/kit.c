/* The Machiavelli bots as the tool sees them: their parameters and levels. */
#include "bots/machiavelli/policy.h"

#define SHARE(field, percent)                                                                      \
#field, OPTION_PERCENT, offsetof(Parameters, field), (percent)*PERCENT, 0, CERTAIN
#define SKILL(field) #field, OPTION_FLAG, offsetof(Parameters, field), 1

static const Option options[] = {
    {SHARE(reliability, 100), .help = {"Chance of handing in orders each turn",
                                       "Probabilidad de entregar órdenes cada turno"}},
    {SHARE(slips, 0),
     .help = {"For random: chance that an order or a payment ignores the rules",
              "Para random: probabilidad de que una orden o un pago ignore las reglas"}},
};

static const Preset levels[] = {
    [LEVEL_HOLD] = {{"hold", "Hold", "Quieto", "mantener"},
                    "{}",
                    {"Holds everywhere and spends nothing", "Mantiene todo y no gasta nada"}},
    [LEVEL_RANDOM] = {{"random", "Random", "Aleatorio"},
                      "{}",
                      {"Any legal order and any spending, with no aim",
                       "Cualquier orden legal y cualquier gasto, sin propósito"}},
};

const BotKit machiavelli_bots = {
    .parameters = {options, COUNT_OF(options), sizeof(Parameters), TABLE_OF(levels)},
    .default_level = LEVEL_RANDOM,
    .first_skilled_level = LEVEL_RANDOM,
    .policy = &machbot_policy,
};
