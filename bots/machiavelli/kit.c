/* The Machiavelli bots as the tool sees them: their parameters and levels. */
#include "bots/machiavelli/policy.h"

#define SHARE(field, percent)                                                                      \
#field, OPTION_PERCENT, offsetof(Parameters, field), (percent)*PERCENT, 0, CERTAIN,            \
        .step = 10 * PERCENT
#define SKILL(field) #field, OPTION_FLAG, offsetof(Parameters, field), 1, .step = 1

static const Option options[] = {
    {SHARE(aggression, 50),
     .help = {"How much it wants rivals' cities, beside neutral ones and its own",
              "Cuánto quiere las ciudades rivales, frente a las neutrales y las propias"}},
    {SHARE(thrift, 50), .help = {"How much a purchase must return before it spends",
                                 "Cuánto debe rendir una compra para que gaste"}},
    {SHARE(loyalty, 50), .help = {"How far it spares, supports and pays its allies",
                                  "Cuánto respeta, apoya y paga a sus aliados"}},
    {SHARE(envy, 50),
     .help = {"How hard it leans on its strongest rival", "Cuánto presiona a su rival más fuerte"}},
    {SHARE(reliability, 100), .help = {"Chance of handing in orders each turn",
                                       "Probabilidad de entregar órdenes cada turno"}},
    {SHARE(noise, 20), .help = {"How far it may misjudge a move, either way",
                                "Cuánto puede errar al valorar un movimiento, en ambos sentidos"}},
    {SKILL(teamwork), .help = {"Gives supports and convoys", "Da apoyos y hace convoyes"}},
    {SKILL(foresight),
     .help = {"Leaves units on guard, and budgets for upkeep and the end of the game",
              "Deja unidades de guardia y prevé el mantenimiento y el final de la partida"}},
    {SKILL(intrigue),
     .help = {"Bribes, assassinates and pays allies", "Soborna, asesina y paga a sus aliados"}},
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
    [LEVEL_NOVICE] =
        {{"novice", "Novice", "Novato"},
         "{noise: 60%, envy: 0%, loyalty: 0%, teamwork: false, foresight: false, intrigue: false}",
         {"Sends each unit after cities on its own, and spends on troops",
          "Manda cada unidad por su cuenta a por ciudades y gasta en tropas"}},
    [LEVEL_STANDARD] = {{"standard", "Standard", "Estándar"},
                        "{}",
                        {"Plays the whole game, one turn at a time",
                         "Juega el juego entero, turno a turno"}},
    [LEVEL_EXPERT] = {{"expert", "Expert", "Experto"},
                      "{}",
                      {"As standard, but tries its orders against sampled replies",
                       "Como standard, pero prueba sus órdenes contra respuestas simuladas"}},
};

const BotKit machiavelli_bots = {
    .parameters = {options, COUNT_OF(options), sizeof(Parameters), TABLE_OF(levels)},
    .default_level = LEVEL_STANDARD,
    .first_skilled_level = LEVEL_NOVICE,
    .policy = &machbot_policy,
};
